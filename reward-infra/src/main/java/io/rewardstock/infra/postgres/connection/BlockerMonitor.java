package io.rewardstock.infra.postgres.connection;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import io.rewardstock.infra.health.Availability;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import javax.sql.DataSource;
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.core.JdbcTemplate;

/** Notes who keeps a session waiting. PostgreSQL's own error for a lock timeout does not say. */
final class BlockerMonitor implements AutoCloseable {
    private static final String BLOCKER = """
            select concat_ws(' ', 'process', pid, nullif(application_name, ''), backend_type)
            from pg_stat_activity where pid = any(pg_blocking_pids(?)) order by xact_start limit 1""";

    private final ScheduledExecutorService thread =
            Executors.newSingleThreadScheduledExecutor(task -> new Thread(task, "migration watch"));
    private final Availability build = new Availability("Building an index for a migration");
    private final JdbcTemplate jdbc;
    private volatile int watchedProcess;
    private volatile String lastBlocker = "unknown";

    @SuppressWarnings("FutureReturnValueIgnored") // It runs until close.
    BlockerMonitor(DataSource source) {
        jdbc = new JdbcTemplate(source);
        thread.scheduleWithFixedDelay(this::look, 500, 500, MILLISECONDS);
    }

    /** With 0, nobody. */
    void watch(int process) {
        watchedProcess = process;
    }

    String lastBlocker() {
        return lastBlocker;
    }

    private void look() {
        try {
            if (watchedProcess != 0) {
                jdbc.queryForList(BLOCKER, String.class, watchedProcess).stream()
                        .findFirst()
                        .ifPresentOrElse(
                                blocker -> {
                                    lastBlocker = blocker;
                                    build.failed("it waits for " + blocker);
                                },
                                build::worked);
            }
        } catch (DataAccessException failure) {
            build.failed(failure);
        }
    }

    @Override
    public void close() {
        thread.shutdownNow();
    }
}
