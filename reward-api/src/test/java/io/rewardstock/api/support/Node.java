package io.rewardstock.api.support;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.rewardstock.api.RewardStockApplication;
import java.time.Clock;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.springframework.boot.SpringApplication;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.context.SmartLifecycle;
import org.springframework.context.support.GenericApplicationContext;
import org.springframework.web.servlet.mvc.method.annotation.RequestMappingHandlerMapping;

/** The service, started inside the test's JVM and called over HTTP. */
public class Node implements AutoCloseable {
    private final ConfigurableApplicationContext context;

    public Node(TestDatabase database, Clock clock, String... settings) {
        SpringApplication application = new SpringApplication(RewardStockApplication.class);
        application.setRegisterShutdownHook(false);
        application.addInitializers((GenericApplicationContext starting) -> starting.registerBean(
                "testClock", Clock.class, () -> clock, definition -> definition.setPrimary(true)));
        context = application.run(Stream.of(
                        List.of(
                                "--server.port=0",
                                "--reward.warm-up.enabled="
                                        + String.join(" ", settings).contains("warm-up.length"),
                                "--logging.level.root=warn",
                                "--logging.level.io.rewardstock.infra.health=info",
                                "--spring.datasource.hikari.minimum-idle=2"),
                        database.settings(),
                        List.of(settings))
                .flatMap(List::stream)
                .toArray(String[]::new));
    }

    public Api api() {
        return new Api(context.getEnvironment().getRequiredProperty("local.server.port", Integer.class));
    }

    public <T> T bean(Class<T> type) {
        return context.getBean(type);
    }

    public <T> T bean(Class<T> type, String name) {
        return context.getBean(name, type);
    }

    /** Each as its method and its path's pattern. */
    public List<String> routes() {
        return bean(RequestMappingHandlerMapping.class, "requestMappingHandlerMapping")
                .getHandlerMethods()
                .keySet()
                .stream()
                .flatMap(route -> route.getMethodsCondition().getMethods().stream()
                        .map(method -> method + " "
                                + route.getPatternValues().iterator().next()))
                .toList();
    }

    /** Something that can be stopped and started on its own. */
    public SmartLifecycle part(String name) {
        return context.getBean(name, SmartLifecycle.class);
    }

    /** From here on, only the test runs the background jobs. */
    public void stopJobs() {
        CompletableFuture<Void> stopped = new CompletableFuture<>();
        part("taskScheduler").stop(() -> stopped.complete(null));
        stopped.join();
    }

    public void startJobs() {
        part("taskScheduler").start();
    }

    /** The sum of a meter's series that have these tags. */
    public double count(String counter, String... tags) {
        return bean(MeterRegistry.class).find(counter).tags(tags).counters().stream()
                .mapToDouble(Counter::count)
                .sum();
    }

    @Override
    public void close() {
        context.close();
    }
}
