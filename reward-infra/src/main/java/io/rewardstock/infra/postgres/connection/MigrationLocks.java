package io.rewardstock.infra.postgres.connection;

import static java.util.Objects.requireNonNull;

import io.rewardstock.infra.health.Availability;
import io.rewardstock.infra.settings.CannotStartException;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Savepoint;
import java.sql.Statement;
import java.time.Duration;
import java.util.Set;
import org.flywaydb.core.api.FlywayException;
import org.flywaydb.core.api.callback.Callback;
import org.flywaydb.core.api.callback.Context;
import org.flywaydb.core.api.callback.Event;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;

/**
 * Takes the tables before each migration, all at once or not at all, so that a node that is selling, or a long export,
 * can neither deadlock with it nor leave others queueing behind it. It tries from here and not in a procedure, so the
 * trying shows in this log and ends with this process.
 */
final class MigrationLocks implements Callback {
    /** Rewards first, as every writer takes them. */
    private static final String TABLES = """
            select string_agg(name, ', ' order by n)
            from unnest('{reward, reward_option, pool, project, seat_plan, reservation, taken_seat, waiter, event_batch, event}'::text[])
                with ordinality t (name, n)
            where to_regclass(name) is not null""";

    /**
     * The first lock stops no seller, so it can be waited for until after {@code deadlock_timeout}, which is when an
     * autovacuum gives way. The last setting frees the locks of a node that freezes in its migration.
     */
    private static final String LOCK = """
            select set_config('lock_timeout', (setting::integer + 1000)::text, true) from pg_settings where name = 'deadlock_timeout';
            lock table %1$s in share update exclusive mode;
            set local lock_timeout = '300ms';
            lock table %1$s;
            set local lock_timeout = 0;
            set local idle_in_transaction_session_timeout = '15s'""";

    private static final String OLDEST_HOLDER = """
            select concat_ws(' ', 'process', pid, nullif(application_name, ''), backend_type, 'on', relation::regclass)
            from pg_locks join pg_stat_activity using (pid)
            where granted and pid <> pg_backend_pid() and datname = current_database()
                and relation = any(string_to_array(?, ', ')::regclass[])
            order by xact_start limit 1""";

    /** A lock that did not come free, and a deadlock. */
    private static final Set<String> BUSY = Set.of("55P03", "40P01");

    private final Duration timeout;
    private final Availability tables = new Availability("Locking the tables for a migration");

    private final BlockerMonitor blockers;

    MigrationLocks(Duration timeout, BlockerMonitor blockers) {
        this.blockers = blockers;
        this.timeout = timeout;
    }

    @Override
    public boolean supports(Event event, Context context) {
        return event == Event.BEFORE_EACH_MIGRATE;
    }

    @Override
    public boolean canHandleInTransaction(Event event, Context context) {
        return true;
    }

    @Override
    public String getCallbackName() {
        return "locks";
    }

    @Override
    public void handle(Event event, Context context) {
        try (Statement statement = context.getConnection().createStatement()) {
            // Flyway puts the service's schema first. A name that it lacks must not be found in another application's.
            statement.execute("select set_config('search_path', quote_ident(current_schema()), false)");
            if (context.getConnection().getAutoCommit()) {
                limitWaits(context.getConnection());
            } else {
                blockers.watch(0);
                lock(context.getConnection());
            }
        } catch (SQLException failure) {
            throw new FlywayException(failure);
        } catch (InterruptedException stopping) {
            Thread.currentThread().interrupt();
            throw new FlywayException(stopping);
        }
    }

    /** A migration outside a transaction builds an index concurrently. It stops nobody, but waits for all older transactions. */
    private void limitWaits(Connection connection) {
        JdbcTemplate jdbc = new JdbcTemplate(new SingleConnectionDataSource(connection, true));
        jdbc.execute("set lock_timeout = " + Math.max(1, timeout.toMillis()));
        blockers.watch(requireNonNull(jdbc.queryForObject("select pg_backend_pid()", Integer.class)));
    }

    private void lock(Connection connection) throws SQLException, InterruptedException {
        JdbcTemplate jdbc = new JdbcTemplate(new SingleConnectionDataSource(connection, true));
        String names = jdbc.queryForObject(TABLES, String.class);
        long deadline = System.nanoTime() + timeout.toNanos();
        while (names != null && !tryLock(connection, names)) {
            String holder = jdbc.queryForList(OLDEST_HOLDER, String.class, names).stream()
                    .findFirst()
                    .orElse("none any more");
            if (System.nanoTime() - deadline > 0) {
                throw new CannotStartException("A migration could not lock the tables within reward.database-wait ("
                        + timeout.toSeconds() + " s), and has changed nothing. The oldest holder is " + holder
                        + ". End it or let it finish, and start again.");
            }
            tables.failed("the oldest holder is " + holder + "; trying again each second");
            Thread.sleep(1_000);
        }
        tables.worked();
    }

    private static boolean tryLock(Connection connection, String names) throws SQLException {
        Savepoint before = connection.setSavepoint();
        try (Statement statement = connection.createStatement()) {
            statement.execute(LOCK.formatted(names));
            connection.releaseSavepoint(before);
            return true;
        } catch (SQLException failure) {
            if (!BUSY.contains(String.valueOf(failure.getSQLState()))) {
                throw failure;
            }
            connection.rollback(before);
            return false;
        }
    }
}
