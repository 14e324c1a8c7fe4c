package io.rewardstock.infra.postgres.feed;

import io.rewardstock.domain.relay.RelayPositions;
import io.rewardstock.infra.postgres.rows.Sql;
import java.time.Instant;
import org.springframework.boot.sql.init.dependency.DependsOnDatabaseInitialization;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.stereotype.Component;

@Component
@DependsOnDatabaseInitialization
class PostgresRelayPositions implements RelayPositions {
    private final JdbcTemplate jdbc;

    PostgresRelayPositions(JdbcTemplate jdbc) {
        this.jdbc = jdbc;
    }

    @Override
    public void begin(String name, long position) {
        jdbc.update("insert into relay (name, position) values (?, ?) on conflict do nothing", name, position);
    }

    @Override
    public RelayPosition read(String name) {
        return jdbc.queryForObject(
                "select position, delivery_size, not_before, failures, last_delivered_at, last_error, rewinds, leased from relay where name = ?",
                (row, n) -> new RelayPosition(
                        row.getLong("position"),
                        row.getInt("delivery_size"),
                        Sql.instant(row, "not_before"),
                        row.getInt("failures"),
                        Sql.instantOrNull(row, "last_delivered_at"),
                        row.getString("last_error"),
                        row.getInt("rewinds"),
                        row.getBoolean("leased")),
                name);
    }

    @Override
    public boolean replace(String name, RelayPosition read, RelayPosition next) {
        Instant deliveredAt = next.lastDeliveredAt();
        return jdbc.update(
                        """
                update relay set (position, delivery_size, not_before, failures, last_delivered_at, last_error, rewinds, leased) = (?, ?, ?, ?, ?::timestamptz, ?, ?, ?)
                where (name, position, not_before, rewinds) = (?, ?, ?, ?)""",
                        next.position(),
                        next.sending(),
                        Sql.time(next.notBefore()),
                        next.failures(),
                        deliveredAt == null ? null : Sql.time(deliveredAt),
                        next.lastError(),
                        next.rewinds(),
                        next.leased(),
                        name,
                        read.position(),
                        Sql.time(read.notBefore()),
                        read.rewinds())
                == 1;
    }
}
