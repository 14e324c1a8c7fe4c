package io.rewardstock.infra.postgres.read;

import io.rewardstock.domain.job.Backlog;
import io.rewardstock.infra.postgres.rows.Sql;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.RowMapper;
import org.springframework.stereotype.Component;

@Component
class PostgresBacklog implements Backlog {
    private static final RowMapper<UUID> FUNDING_ID = (row, n) -> Sql.id(row, "funding_id");

    private final JdbcTemplate jdbc;

    PostgresBacklog(JdbcTemplate jdbc) {
        this.jdbc = jdbc;
    }

    @Override
    public List<UUID> dueHolds(Instant now, Set<UUID> except, int limit) {
        return jdbc.query("""
                select funding_id from reservation
                where status = 'PENDING' and expires_at <= ? and not reward_ids && ?::uuid[] and funding_id <> all(?::uuid[])
                order by expires_at limit ?""", FUNDING_ID, Sql.time(now), Sql.ids(except), Sql.ids(except), limit);
    }

    @Override
    public List<UUID> dueAmong(Collection<UUID> fundingIds, Instant now) {
        return jdbc.query("""
                with named as materialized (select funding_id, status, expires_at from reservation where funding_id = any(?::uuid[]))
                select funding_id from named where status = 'PENDING' and expires_at <= ?""", FUNDING_ID, Sql.array(fundingIds), Sql.time(now));
    }

    @Override
    public List<UUID> queuedBefore(Instant time, Set<UUID> except, int limit) {
        return jdbc.query("""
                select funding_id from reservation
                where status = 'QUEUED' and created_at <= ? and not reward_ids && ?::uuid[] and funding_id <> all(?::uuid[])
                order by created_at limit ?""", FUNDING_ID, Sql.time(time), Sql.ids(except), Sql.ids(except), limit);
    }

    @Override
    public List<RoomState> roomsToServe(Instant now) {
        return jdbc.query(
                """
                select id, %s as version, closed, ready, case when seat_plan_id is not null then total_quantity end as seats,
                       case when uses_pools then array(select pool_id from draw where reward_id = reward.id) end as pool_ids
                from reward, lateral (select max_active is null or coalesce(closes_at <= ?, false) as closed) room,
                     lateral (select closed or (active < max_active and coalesce(opens_at <= ?, true)) as ready) turn
                where has_waiters and (ready or uses_pools) order by id""".formatted(Sql.stockVersion("reward")),
                (row, n) -> new RoomState(
                        Sql.id(row, "id"),
                        row.getLong("version"),
                        row.getBoolean("closed"),
                        row.getBoolean("ready"),
                        Set.copyOf(Sql.idList(row, "pool_ids")),
                        row.getInt("seats")),
                Sql.time(now),
                Sql.time(now));
    }

    @Override
    public Optional<Instant> earliestDeadline() {
        return jdbc
                .query(
                        "select expires_at from reservation where status = 'PENDING' and expires_at is not null order by expires_at limit 1",
                        (row, n) -> Sql.instant(row, "expires_at"))
                .stream()
                .findFirst();
    }
}
