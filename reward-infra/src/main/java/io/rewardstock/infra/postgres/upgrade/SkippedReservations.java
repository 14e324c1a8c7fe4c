package io.rewardstock.infra.postgres.upgrade;

import io.rewardstock.domain.billing.Settlement;
import io.rewardstock.domain.command.projects.Settle;
import io.rewardstock.domain.execution.RewardStockService;
import io.rewardstock.domain.execution.Submission;
import io.rewardstock.domain.refusal.Refusal;
import io.rewardstock.infra.postgres.connection.DirectConnections;
import io.rewardstock.infra.postgres.rows.Sql;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.springframework.beans.factory.SmartInitializingSingleton;
import org.springframework.jdbc.UncategorizedSQLException;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;
import org.springframework.stereotype.Component;

/**
 * The last part of the upgrade from release 1.3, whose endings skipped a reservation with anything redeemed. It takes ordinary steps, so
 * it runs once the service is built, and before it listens. An operator may have refunded these by hand, so no entry says that it is due.
 */
@Component
class SkippedReservations implements SmartInitializingSingleton {
    private static final int PAGE = 200;

    private final DirectConnections connections;
    private final RewardStockService service;

    SkippedReservations(DirectConnections connections, RewardStockService service) {
        this.connections = connections;
        this.service = service;
    }

    @Override
    public void afterSingletonsInstantiated() {
        try (Connection connection = connections.withTimeout(Duration.ZERO).getConnection()) {
            JdbcTemplate jdbc = new JdbcTemplate(new SingleConnectionDataSource(connection, true));
            // Other nodes wait here until this connection closes.
            jdbc.execute(
                    "select pg_advisory_lock('skipped_reservation'::regclass::oid::bigint) where exists (select from skipped_reservation)");
            DataUpgrade.inPages(
                    "reservations that endings skipped",
                    DataUpgrade.count(jdbc, "select count(*) from skipped_reservation"),
                    () -> settlePage(jdbc));
        } catch (SQLException failure) {
            throw new UncategorizedSQLException("upgrade", null, failure);
        }
    }

    private int settlePage(JdbcTemplate jdbc) {
        List<UUID> page = jdbc.queryForList("select funding_id from skipped_reservation limit " + PAGE, UUID.class);
        List<Submission<Boolean>> steps = service.executeJob(
                page.stream().map(id -> new Settle(id, Settlement.UNKNOWN)).toList());
        for (int i = 0; i < page.size(); i++) {
            Optional<Refusal> refusal = steps.get(i).answer().join().refused();
            if (refusal.isPresent()) {
                throw DataUpgrade.stoppedAt(page.get(i), refusal.get().detail());
            }
        }
        return page.isEmpty()
                ? 0
                : jdbc.update("delete from skipped_reservation where funding_id = any(?::uuid[])", Sql.ids(page));
    }
}
