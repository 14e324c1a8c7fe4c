package io.rewardstock.infra.postgres.project;

import io.rewardstock.domain.job.EndingSweep;
import io.rewardstock.infra.postgres.connection.DirectConnections;
import io.rewardstock.infra.postgres.rows.ProjectRows;
import io.rewardstock.infra.postgres.rows.Sql;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.namedparam.MapSqlParameterSource;
import org.springframework.jdbc.core.namedparam.NamedParameterJdbcTemplate;
import org.springframework.stereotype.Component;

/** Counts and finds the reservations that an ending has still to reach. The domain decides what happens to each. */
@Component
public class PostgresEndings implements EndingSweep.Backlog {
    /** A reader looks at no more reservations than this. Beyond it, it takes the sweep's last count. */
    private static final int COUNTED_ON_THE_SPOT = 200_000;

    static final String PROJECT_UNFINISHED =
            "outcome is distinct from settled_outcome or pay_by is distinct from settled_pay_by or refund_redeemed is distinct from settled_refund_redeemed";
    private static final String REWARD_UNFINISHED =
            "settled_outcome is null or cancel_refunds_redeemed <> settled_refund_redeemed";

    /**
     * Each of the ending's reservations, and whether the ending may still owe it a step ({@code owed}) or must leave some of it
     * ({@code skipped}). Any add-on is taken to be covered, and the domain then decides. The "is true" stops PostgreSQL from using the
     * GIN index for {@code <@}, which would scan all of it.
     */
    private static final String REACHED = """
            from (select funding_id, status, pledge, created_at, expires_at, :kind <> 'FUNDED' and status in ('PENDING', 'CONFIRMED') or :kind = 'CANCELLED'
                         or (reward_ids <@ cast(:rewards as uuid[])) is true as own, case when redemptions is not null then items end as items
                  from reservation where reward_ids && cast(:rewards as uuid[]) or cancelled_with && cast(:rewards as uuid[]) limit :looked) r,
                 lateral (select coalesce(bool_or(covered and redeemed > 0), false) as redeemed,
                                 coalesce(bool_or((covered or "rewardId" = any(array(select id from reward where add_on_to is not null
                                                                                     and project_id = (select project_id from reward where id = :id))))
                                                  and (coalesce(redeemed, 0) < quantity or :refundRedeemed and "itemAmount" > 0)), true) as unused
                          from json_to_recordset(r.items) i ("rewardId" uuid, "cancelledWith" uuid, quantity integer, redeemed integer, "itemAmount" bigint),
                               lateral (select array["rewardId", "cancelledWith"] && cast(:rewards as uuid[]) as covered) each_item) units,
                 lateral (select case when status in ('WAITING', 'QUEUED')
                                      then :kind = 'CANCELLED' or created_at <= (select ended_at from project where id = :id) end as waits,
                                 case when :kind = 'FUNDED' then status = 'PENDING'
                                           and (pledge is null or pledge = 'BOUND' and expires_at <> cast(:payBy as timestamptz))
                                      else status in ('PENDING', 'CONFIRMED') end as owns) has,
                 lateral (select own and unused and (owns or waits) as owed, owns and (redeemed or not own) as skipped, owns as kept) still
            """;

    public record Progress(long remaining, long skipped) {}

    /** What the sweep has noted on the project's or the reward's row. */
    private record Noted(boolean settled, long remaining, long skipped) {}

    private final JdbcTemplate jdbc;
    private final NamedParameterJdbcTemplate pooled;

    /** The sweep's own searches may outlast a pooled statement. */
    private final NamedParameterJdbcTemplate longRunning;

    PostgresEndings(JdbcTemplate jdbc, DirectConnections connections) {
        this.jdbc = jdbc;
        this.pooled = new NamedParameterJdbcTemplate(jdbc);
        this.longRunning = new NamedParameterJdbcTemplate(connections.onIndexes(Duration.ofMinutes(5)));
    }

    @Override
    public List<Unfinished> unfinished() {
        return jdbc.query(
                """
                select id, outcome, pay_by, refund_redeemed from project where (%s) and deletion_began_at is null
                union all select id, 'CANCELLED', null, cancel_refunds_redeemed from reward where cancelled_at is not null and (%s) and not project_deleted""".formatted(PROJECT_UNFINISHED, REWARD_UNFINISHED),
                (row, n) -> new Unfinished(
                        Sql.id(row, "id"),
                        Kind.valueOf(row.getString("outcome")),
                        Sql.instantOrNull(row, "pay_by"),
                        row.getBoolean("refund_redeemed")));
    }

    @Override
    public Found unsettled(Unfinished ending, int limit) {
        List<UUID> fundingIds = new ArrayList<>();
        long[] total = {0};
        longRunning.query(
                "select funding_id, count(*) over () " + REACHED + " where owed limit :limit",
                scope(ending, Long.MAX_VALUE).addValue("limit", limit),
                row -> {
                    fundingIds.add(Sql.id(row, "funding_id"));
                    total[0] = row.getLong(2);
                });
        return new Found(fundingIds, total[0]);
    }

    @Override
    public void noteRemaining(Unfinished ending, long remaining) {
        jdbc.update("update " + table(ending) + " set remaining = ? where id = ?", remaining, ending.id());
    }

    @Override
    public void finish(Unfinished ending) {
        MapSqlParameterSource values = scope(ending, Long.MAX_VALUE);
        values.addValue(
                "skipped",
                longRunning.queryForObject("select count(*) filter (where kept) " + REACHED, values, Long.class));
        pooled.update(
                "update " + table(ending)
                        + " set settled_outcome = :kind, settled_refund_redeemed = :refundRedeemed, remaining = null, skipped = :skipped"
                        + (ending.kind() == Kind.CANCELLED ? "" : ", settled_pay_by = cast(:payBy as timestamptz)")
                        + " where id = :id",
                values);
    }

    /** How many reservations the endings of a project and of its rewards have yet to reach. */
    long remainingIn(UUID projectId) {
        Set<UUID> rewardIds = Set.copyOf(ProjectRows.rewardIds(jdbc, projectId));
        return unfinished().stream()
                .filter(ending -> ending.kind() == Kind.CANCELLED
                        ? rewardIds.contains(ending.id())
                        : ending.id().equals(projectId))
                .mapToLong(ending -> unsettled(ending, 1).total())
                .sum();
    }

    /** Skipped reservations are counted again, since undoing a redemption takes its units out after all. */
    public Progress progress(Unfinished ending) {
        Noted noted = jdbc
                .query(
                        "select not (" + (ending.kind() == Kind.CANCELLED ? REWARD_UNFINISHED : PROJECT_UNFINISHED)
                                + "), remaining, skipped from " + table(ending) + " where id = ?",
                        (row, n) -> new Noted(row.getBoolean(1), row.getLong(2), row.getLong(3)),
                        ending.id())
                .stream()
                .findFirst()
                .orElse(new Noted(true, 0, 0));
        if (noted.settled() && (noted.skipped() == 0 || ending.kind() == Kind.FUNDED)) {
            return new Progress(0, noted.skipped());
        }
        return pooled.query(
                        "select count(*), count(*) filter (where owed), count(*) filter (where skipped), count(*) filter (where kept) "
                                + REACHED,
                        scope(ending, COUNTED_ON_THE_SPOT),
                        (row, n) -> {
                            boolean whole = row.getLong(1) < COUNTED_ON_THE_SPOT;
                            if (noted.settled()) {
                                return new Progress(0, whole ? row.getLong(4) : noted.skipped());
                            }
                            return new Progress(
                                    whole ? row.getLong(2) : Math.max(1, Math.max(row.getLong(2), noted.remaining())),
                                    row.getLong(3));
                        })
                .get(0);
    }

    private static String table(Unfinished ending) {
        return ending.kind() == Kind.CANCELLED ? "reward" : "project";
    }

    private MapSqlParameterSource scope(Unfinished ending, long looked) {
        return new MapSqlParameterSource("id", ending.id())
                .addValue("kind", ending.kind().name())
                .addValue("payBy", ending.payBy() == null ? null : Sql.time(ending.payBy()))
                .addValue("refundRedeemed", ending.refundRedeemed())
                .addValue("looked", looked)
                .addValue(
                        "rewards",
                        Sql.ids(
                                ending.kind() == Kind.CANCELLED
                                        ? List.of(ending.id())
                                        : ProjectRows.rewardIds(jdbc, ending.id())));
    }
}
