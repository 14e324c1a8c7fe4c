# For trying the service on one machine: PROFILE=redis docker compose up
# With Kafka: KAFKA=kafka:9092 docker compose --profile kafka up
# Ports are published on 127.0.0.1 only, and the passwords and tokens are not meant to protect anything.
name: reward-stock

x-check: &check { interval: 5s, timeout: 5s, retries: 30 }

services:
  service:
    build: .
    environment:
      SPRING_PROFILES_ACTIVE: ${PROFILE:-batched}
      SPRING_DATASOURCE_URL: jdbc:postgresql://postgres:5432/reward
      SPRING_DATASOURCE_USERNAME: reward
      SPRING_DATASOURCE_PASSWORD: reward
      SPRING_DATA_REDIS_HOST: redis
      SPRING_RABBITMQ_ADDRESSES: rabbitmq:5672
      SPRING_RABBITMQ_USERNAME: reward
      SPRING_RABBITMQ_PASSWORD: reward
      SPRING_KAFKA_BOOTSTRAPSERVERS: ${KAFKA:-}
      REWARD_SERVICETOKEN: reward-stock-local-token
      REWARD_KEYS_PROMETHEUS_TOKEN: metrics-only-local-token
      REWARD_KEYS_PROMETHEUS_SCOPES: metrics
    ports: ["127.0.0.1:18083:18083"]
    stop_grace_period: 30s
    depends_on:
      postgres: { condition: service_healthy }
      redis: { condition: service_healthy }
      rabbitmq: { condition: service_healthy }

  postgres:
    image: postgres:17
    command: [postgres, -c, shared_buffers=512MB, -c, max_wal_size=4GB]
    environment: { POSTGRES_USER: reward, POSTGRES_PASSWORD: reward }
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck: { <<: *check, test: [CMD, pg_isready, -h, 127.0.0.1, -U, reward] }

  redis:
    image: redis:7
    command: [redis-server, --save, ""]
    healthcheck: { <<: *check, test: [CMD, redis-cli, ping] }

  rabbitmq:
    image: rabbitmq:4
    # The broker files its data under its host name.
    hostname: rabbitmq
    environment: { RABBITMQ_DEFAULT_USER: reward, RABBITMQ_DEFAULT_PASS: reward }
    volumes: ["rabbitmq:/var/lib/rabbitmq"]
    healthcheck: { <<: *check, test: [CMD, bash, -c, "exec 3<>/dev/tcp/127.0.0.1/5672"] }

  kafka:
    image: apache/kafka:4.1.0
    profiles: [kafka]
    environment:
      KAFKA_NODE_ID: 1
      KAFKA_PROCESS_ROLES: broker,controller
      KAFKA_LISTENERS: INSIDE://:9092,OUTSIDE://:19092,CONTROLLER://:9093
      KAFKA_ADVERTISED_LISTENERS: INSIDE://kafka:9092,OUTSIDE://127.0.0.1:19092
      KAFKA_LISTENER_SECURITY_PROTOCOL_MAP: INSIDE:PLAINTEXT,OUTSIDE:PLAINTEXT,CONTROLLER:PLAINTEXT
      KAFKA_INTER_BROKER_LISTENER_NAME: INSIDE
      KAFKA_CONTROLLER_LISTENER_NAMES: CONTROLLER
      KAFKA_CONTROLLER_QUORUM_VOTERS: 1@localhost:9093
      KAFKA_OFFSETS_TOPIC_REPLICATION_FACTOR: 1
      KAFKA_TRANSACTION_STATE_LOG_REPLICATION_FACTOR: 1
      KAFKA_TRANSACTION_STATE_LOG_MIN_ISR: 1
    ports: ["127.0.0.1:19092:19092"]

  prometheus:
    image: prom/prometheus:v3
    command: [--config.file=/etc/prometheus/prometheus.yml, --storage.tsdb.path=/prometheus, --web.enable-remote-write-receiver]
    volumes: ["./monitoring/prometheus:/etc/prometheus:ro", "prometheus:/prometheus"]
    ports: ["127.0.0.1:9090:9090"]
    healthcheck: { <<: *check, test: [CMD, wget, -q, --spider, "http://127.0.0.1:9090/-/ready"] }

  grafana:
    image: grafana/grafana:13.4.1
    environment: { GF_AUTH_ANONYMOUS_ENABLED: "true", GF_ANALYTICS_REPORTING_ENABLED: "false" }
    volumes:
      - ./monitoring/grafana/provisioning:/etc/grafana/provisioning:ro
      - ./monitoring/grafana/dashboards:/etc/grafana/dashboards:ro
      - grafana:/var/lib/grafana
    ports: ["127.0.0.1:3000:3000"]
    healthcheck: { <<: *check, test: [CMD, wget, -q, --spider, "http://127.0.0.1:3000/api/health"] }
    depends_on:
      prometheus: { condition: service_healthy }

  # Only on request, while the rest is up: docker compose run --rm k6 run /scripts/stage.js
  # It depends on nothing, since Compose would then recreate the service with another PROFILE.
  k6:
    image: grafana/k6:1.2.3
    profiles: [load]
    environment:
      BASE_URL: http://service:18083
      SERVICE_TOKEN: reward-stock-local-token
      K6_OUT: experimental-prometheus-rw
      K6_PROMETHEUS_RW_SERVER_URL: http://prometheus:9090/api/v1/write
      K6_PROMETHEUS_RW_PUSH_INTERVAL: 2s
      K6_PROMETHEUS_RW_TREND_STATS: p(50),p(95),p(99)
    volumes: ["./perf/k6:/scripts:ro"]

volumes:
  postgres:
  rabbitmq:
  prometheus:
  grafana:
