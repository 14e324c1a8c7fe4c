package io.rewardstock.infra.postgres.upgrade;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import io.rewardstock.domain.billing.BilledReward;
import io.rewardstock.domain.billing.BillingReplay;
import io.rewardstock.domain.reservation.EventType;
import io.rewardstock.domain.reservation.Payer;
import io.rewardstock.infra.postgres.rows.EventRow;
import io.rewardstock.infra.postgres.rows.Sql;
import io.rewardstock.infra.postgres.rows.StoredJson;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.JdbcTemplate;

/** Stores the statuses, entries and payments that release 1.2 and earlier did not, as release 1.3 would have. */
final class HistoryReplay {
    /** A part's payments come from the reservation that it left, and so on back to the first. */
    private static final String STEPS = """
            with recursive family as (
                select funding_id, created_at from reservation where funding_id = any(?::uuid[])
                union
                select source.funding_id, source.created_at from family, lateral (
                    select r.funding_id, r.created_at from event_row e join reservation r on r.funding_id = e.other_funding_id
                    where (e.reservation_created_at, e.funding_id, e.revision) = (family.created_at, family.funding_id, 1) offset 0) source)
            select e.*, item.* from family, lateral (
                select batch_id, n, type, at, funding_id, user_id, actor, reason, redemption_id, from_user_id, other_funding_id, status, items
                from event where (reservation_created_at, funding_id) = (family.created_at, family.funding_id) offset 0) step,
                lateral (select batch_id, n, type, at, step.funding_id, user_id, actor, reason, redemption_id, from_user_id, other_funding_id, status) e,
                lateral (select array_agg(reward_id order by k) as reward_ids, array_agg(amount order by k) as amounts
                         from rows from (json_to_recordset(step.items) as ("rewardId" uuid, "itemAmount" bigint)) with ordinality i (reward_id, amount, k)
                         where (select true from reward where id = reward_id)) item
            order by e.batch_id, e.n""";

    private static final String STORE_STEPS = """
            update event_row e set status = s.status, billing = s.billing
            from unnest(?::bigint[], ?::integer[], ?::text[], ?::json[]) s (batch_id, n, status, billing)
            where (e.batch_id, e.n) = (s.batch_id, s.n) and e.status is null""";

    private static final String STORE_GIFTS = """
            update reservation r set givers = s.givers::uuid[], payments = s.payments
            from unnest(?::uuid[], ?::text[], ?::json[]) s (funding_id, givers, payments)
            where r.funding_id = s.funding_id and r.givers is null""";

    private record Stored(long batchId, int n, boolean complete, BillingReplay.Step step) {}

    private record Replayed(Stored stored, BillingReplay.State state) {}

    private record RewardRow(
            UUID projectId,
            @Nullable Instant cancelledAt,
            @Nullable Instant failedAt,
            List<UUID> mains) {
        BilledReward asOf(Instant time) {
            BilledReward.Ended failure =
                    failedAt == null || failedAt.isAfter(time) ? null : new BilledReward.Ended(failedAt, false);
            boolean cancelled = cancelledAt != null
                    && !cancelledAt.isAfter(time)
                    && (failure == null || !failure.at().isBefore(cancelledAt));
            return new BilledReward(
                    projectId,
                    cancelled ? new BilledReward.Ended(requireNonNull(cancelledAt), false) : null,
                    failure,
                    mains);
        }
    }

    private final JdbcTemplate jdbc;

    HistoryReplay(JdbcTemplate jdbc) {
        this.jdbc = jdbc;
    }

    void store(Collection<UUID> fundingIds) {
        List<Stored> steps = jdbc.query(STEPS, (row, n) -> stored(row), Sql.ids(fundingIds));
        Map<UUID, RewardRow> rewards = rewardsOf(steps);
        BillingReplay replay = new BillingReplay();
        List<Replayed> incomplete = new ArrayList<>();
        for (Stored each : steps) {
            BillingReplay.State state = replay.next(
                    each.step(),
                    id -> requireNonNull(rewards.get(id)).asOf(each.step().at()));
            if (!each.complete()) {
                incomplete.add(new Replayed(each, state));
            }
        }
        List<Map.Entry<UUID, BillingReplay.State>> gifts = replay.latest().entrySet().stream()
                .filter(each -> !each.getValue().givers().isEmpty())
                .toList();
        jdbc.update(
                STORE_GIFTS,
                Sql.ids(gifts, Map.Entry::getKey),
                Sql.column(gifts, each -> Sql.literal(each.getValue().givers())),
                Sql.column(
                        gifts,
                        each -> StoredJson.writeUnlessEmpty(each.getValue().payments())));
        jdbc.update(
                STORE_STEPS,
                incomplete.stream().mapToLong(each -> each.stored().batchId()).toArray(),
                Sql.integers(incomplete, each -> each.stored().n()),
                Sql.column(incomplete, each -> each.state().status()),
                Sql.column(
                        incomplete,
                        each -> StoredJson.writeUnlessEmpty(each.state().entries())));
    }

    private static Stored stored(ResultSet row) throws SQLException {
        List<UUID> rewardIds = Sql.idList(row, "reward_ids");
        Long[] itemAmounts = rewardIds.isEmpty()
                ? new Long[0]
                : (Long[]) row.getArray("amounts").getArray();
        Map<UUID, Long> amounts = new LinkedHashMap<>();
        IntStream.range(0, rewardIds.size()).forEach(i -> amounts.merge(rewardIds.get(i), itemAmounts[i], Long::sum));
        return new Stored(
                row.getLong("batch_id"),
                row.getInt("n"),
                row.getString("status") != null,
                new BillingReplay.Step(
                        EventType.valueOf(row.getString("type")),
                        Sql.instant(row, "at"),
                        new Payer(Sql.id(row, "funding_id"), Sql.id(row, "user_id")),
                        amounts,
                        row.getString("actor"),
                        EventRow.note(row)));
    }

    private Map<UUID, RewardRow> rewardsOf(List<Stored> steps) {
        return Sql.map(
                jdbc,
                "select id, project_id, cancelled_at, case when outcome = 'FAILED' then ended_at end as failed_at, add_on_to from reward where id = any(?::uuid[])",
                (row, n) -> Map.entry(
                        Sql.id(row, "id"),
                        new RewardRow(
                                Sql.id(row, "project_id"),
                                Sql.instantOrNull(row, "cancelled_at"),
                                Sql.instantOrNull(row, "failed_at"),
                                StoredJson.read(row.getString("add_on_to"), UUID[].class))),
                Sql.ids(steps.stream()
                        .flatMap(each -> each.step().amounts().keySet().stream())
                        .collect(toSet())));
    }
}
