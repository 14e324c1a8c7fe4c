package io.rewardstock.infra.settings;

import java.util.Map;
import org.springframework.boot.EnvironmentPostProcessor;
import org.springframework.boot.SpringApplication;
import org.springframework.core.env.ConfigurableEnvironment;
import org.springframework.core.env.MapPropertySource;

/** The sizes that follow the number of cores. Up to four cores get the smallest of each. */
public record Sizing(int cores) {
    public static final Sizing OF_THIS_MACHINE = new Sizing(Runtime.getRuntime().availableProcessors());

    /** What the writers and the background jobs use of the pool. */
    private static final int CONNECTIONS_NOT_FOR_READS = 6;

    /** Three nodes then fit PostgreSQL's default {@code max_connections}. */
    private static final int MAX_CONNECTIONS = 16;

    private static final int MIN_READ_THREADS = 4;

    /** A request that waits, for its body or its answer, holds none of these. */
    public int webThreads() {
        return Math.max(16, 2 * cores);
    }

    public int connections() {
        return Math.min(MAX_CONNECTIONS, Math.max(MIN_READ_THREADS, cores) + CONNECTIONS_NOT_FOR_READS);
    }

    /** Each uses a connection, so there are no more than the pool can spare. */
    public int readThreads(int connections) {
        return Math.max(MIN_READ_THREADS, Math.min(cores, connections - CONNECTIONS_NOT_FOR_READS));
    }

    /** Supplies the sizes as the settings' defaults, which any other source overrides. */
    public static final class Defaults implements EnvironmentPostProcessor {
        @Override
        public void postProcessEnvironment(ConfigurableEnvironment environment, SpringApplication application) {
            environment
                    .getPropertySources()
                    .addLast(new MapPropertySource(
                            "sizing",
                            Map.of(
                                    "server.tomcat.threads.max", OF_THIS_MACHINE.webThreads(),
                                    "spring.datasource.hikari.maximum-pool-size", OF_THIS_MACHINE.connections())));
        }
    }
}
