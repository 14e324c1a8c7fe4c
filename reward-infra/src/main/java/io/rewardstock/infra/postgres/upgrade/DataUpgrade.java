package io.rewardstock.infra.postgres.upgrade;

import static java.util.Objects.requireNonNull;

import io.rewardstock.infra.health.Availability;
import io.rewardstock.infra.health.LogThrottle;
import io.rewardstock.infra.postgres.rows.Sql;
import io.rewardstock.infra.settings.CannotStartException;
import java.util.List;
import java.util.UUID;
import java.util.function.LongSupplier;
import org.flywaydb.core.api.MigrationVersion;
import org.flywaydb.core.api.migration.Context;
import org.flywaydb.core.api.migration.JavaMigration;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.dao.DataAccessResourceFailureException;
import org.springframework.dao.TransientDataAccessException;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.datasource.DataSourceTransactionManager;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/**
 * Brings the data of release 1.3 or earlier up to date, so that no other code meets it. It is a Flyway migration, so other nodes
 * wait for it. Each page commits with its progress, and a start after a kill goes on from there.
 */
@Component
class DataUpgrade implements JavaMigration {
    private static final Logger log = LoggerFactory.getLogger(DataUpgrade.class);
    private static final int PAGE = 10_000;

    private static final String STEPS_LEFT = """
            from (select batch_id, n, funding_id, status is null and type in ('CHANGED', 'RESTORED', 'TRANSFERRED') as unbilled from event_row
                  union all select batch_id, n, funding_id, false from kept_billing_entry) step
            where (batch_id, n) > ((select done_batch_id from backfill), (select done_n from backfill))""";

    /** The view numbers a first charge's entries by their items, and any other step's by their places in the event. */
    private static final String COPY = """
            insert into billing_entry (batch_id, n, k, project_id, amount, cause, cancelled_reward_id, payer_funding_id, payer_user_id,
                                       at, funding_id, revision, reference, actor, reason, index, settled)
            select *, case when cause in ('CONFIRMED', 'IMPORTED') then row_number() over (partition by batch_id, n order by k) else k end - 1,
                   case when cause in ('CONFIRMED', 'IMPORTED') or cause = 'RESTORED' and actor = 'kafka' and payer_funding_id = funding_id then true end
            from derived_billing_entry where (batch_id, n) >= (?, ?) and (batch_id, n) <= (?, ?)""";

    private record Step(long batchId, int n, UUID fundingId, boolean unbilled) {}

    @Override
    public MigrationVersion getVersion() {
        return MigrationVersion.fromVersion("25");
    }

    @Override
    public String getDescription() {
        return "upgrade data";
    }

    @Override
    public @Nullable Integer getChecksum() {
        return null;
    }

    @Override
    public boolean canExecuteInTransaction() {
        return false;
    }

    @Override
    public void migrate(Context context) {
        JdbcTemplate jdbc = new JdbcTemplate(new SingleConnectionDataSource(context.getConnection(), true));
        jdbc.execute("set jit = off; set enable_seqscan = off; set max_parallel_workers_per_gather = 0");
        inPages("billing entries", count(jdbc, "select count(*) " + STEPS_LEFT), () -> upgradeNextSteps(jdbc));
        while (count(jdbc, "select count(*) from event_batch where last_position is null") > 0) {
            jdbc.execute("select number_events()");
        }
        inPages(
                "project index",
                count(jdbc, "select unnoted_up_to from backfill"),
                () -> count(
                        jdbc,
                        "select least(unnoted_up_to, %1$d), note_old_batches(%1$d) from backfill".formatted(PAGE)));
        jdbc.execute("reset jit; reset enable_seqscan; reset max_parallel_workers_per_gather");
    }

    /** @param page answers how many it did, which is 0 once none are left */
    static void inPages(String what, long total, LongSupplier page) {
        long began = System.nanoTime();
        LogThrottle lines = new LogThrottle();
        long done = 0;
        for (long more = page.getAsLong(); more > 0; more = page.getAsLong()) {
            done += more;
            if (lines.due() || done >= total) {
                double secondsEach = (System.nanoTime() - began) / 1e9 / done;
                log.info(
                        "Upgrading the {}: {} of {} done, about {} s left",
                        what,
                        done,
                        total,
                        Math.round(secondsEach * (total - done)));
            }
        }
    }

    private static int upgradeNextSteps(JdbcTemplate jdbc) {
        List<Step> steps = jdbc.query(
                "select distinct on (batch_id, n) * " + STEPS_LEFT + " order by batch_id, n limit " + PAGE,
                (row, n) -> new Step(row.getLong(1), row.getInt(2), Sql.id(row, "funding_id"), row.getBoolean(4)));
        if (!steps.isEmpty()) {
            commitOrNameTheCause(jdbc, steps);
        }
        return steps.size();
    }

    /** A page that fails is halved until the step at fault is alone. */
    private static void commitOrNameTheCause(JdbcTemplate jdbc, List<Step> steps) {
        try {
            new TransactionTemplate(new DataSourceTransactionManager(requireNonNull(jdbc.getDataSource())))
                    .executeWithoutResult(status -> upgrade(jdbc, steps));
        } catch (TransientDataAccessException | DataAccessResourceFailureException notOfTheData) {
            throw notOfTheData;
        } catch (RuntimeException failure) {
            if (steps.size() == 1) {
                throw stoppedAt(steps.get(0).fundingId(), Availability.describe(failure));
            }
            commitOrNameTheCause(jdbc, steps.subList(0, steps.size() / 2));
            commitOrNameTheCause(jdbc, steps.subList(steps.size() / 2, steps.size()));
        }
    }

    static CannotStartException stoppedAt(UUID fundingId, String cause) {
        return new CannotStartException(
                "The upgrade stopped at the reservation of funding " + fundingId + ": " + cause
                        + ". Nothing is lost, and no backup is needed. Once the cause is mended, the next start goes on from there.");
    }

    private static void upgrade(JdbcTemplate jdbc, List<Step> steps) {
        Step first = steps.get(0);
        Step last = steps.get(steps.size() - 1);
        jdbc.update("update backfill set done_batch_id = ?, done_n = ?", last.batchId(), last.n());
        new HistoryReplay(jdbc)
                .store(steps.stream()
                        .filter(Step::unbilled)
                        .map(Step::fundingId)
                        .toList());
        Object[] range = {first.batchId(), first.n(), last.batchId(), last.n()};
        jdbc.update(COPY, range);
        new UnitUpgrade(jdbc).store(range);
    }

    static long count(JdbcTemplate jdbc, String query) {
        return requireNonNull(jdbc.queryForObject(query, (row, n) -> row.getLong(1)));
    }
}
