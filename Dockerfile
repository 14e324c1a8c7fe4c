FROM maven:3-eclipse-temurin-17 AS build
WORKDIR /source
COPY . .
RUN --mount=type=cache,target=/root/.m2 mvn --batch-mode --quiet -Dmaven.test.skip=true package

FROM eclipse-temurin:17-jre-noble
RUN useradd --system --uid 10001 --create-home --home-dir /app reward && chmod 755 /app
USER 10001
WORKDIR /app
RUN --mount=from=build,source=/source,target=/source /source/prepare /source/reward-api/target/reward-stock.jar /app
ENV SERVER_ADDRESS=0.0.0.0
EXPOSE 18083
HEALTHCHECK --interval=5s --timeout=3s --start-period=90s \
  CMD ["bash", "-c", "exec 3<>/dev/tcp/127.0.0.1/18083 && printf 'GET /actuator/health HTTP/1.0\\r\\n\\r\\n' >&3 && head -n 1 <&3 | grep -q ' 200'"]
ENTRYPOINT ["java", "@options", "-Xms512m", "-Xmx512m", "-XX:+UseParallelGC", "-XX:+ExitOnOutOfMemoryError", "-cp", "reward-stock.jar:extra/*", "io.rewardstock.api.RewardStockApplication"]
