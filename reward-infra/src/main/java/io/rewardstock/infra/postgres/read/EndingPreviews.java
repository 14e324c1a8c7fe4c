package io.rewardstock.infra.postgres.read;

import static java.util.Objects.requireNonNull;

import io.rewardstock.domain.access.ProjectScope;
import io.rewardstock.domain.billing.BilledReward;
import io.rewardstock.domain.query.EndingPreview;
import io.rewardstock.domain.reservation.ReservedItem;
import io.rewardstock.domain.reservation.Status;
import io.rewardstock.infra.postgres.rows.ProjectRows;
import io.rewardstock.infra.postgres.rows.Sql;
import io.rewardstock.infra.postgres.rows.StoredJson;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.BiFunction;
import org.springframework.jdbc.core.JdbcTemplate;

/** Passes the reservations that an ending would reach to {@link EndingPreview}. */
final class EndingPreviews {
    private static final String REWARDS = """
            select id, project_id, add_on_to, cancelled_at, cancel_refunds_redeemed, outcome, pay_by, ended_at, refund_redeemed
            from reward where project_id = any(array(select project_id from reward where id = any(?::uuid[])))""";
    private static final String RESERVATIONS = """
            select status, items from reservation
            where (reward_ids && ?::uuid[] or cancelled_with && ?::uuid[]) and (status in ('PENDING', 'CONFIRMED', 'WAITING', 'QUEUED')) is true""";
    private static final BilledReward OF_ANOTHER_PROJECT = new BilledReward(new UUID(0, 0), null, null, List.of());

    private EndingPreviews() {}

    static EndingPreview ofCancelling(JdbcTemplate jdbc, ProjectScope scope, UUID rewardId, boolean refundRedeemed) {
        return of(
                jdbc,
                ProjectRows.rewardIds(jdbc, scope, rewardId),
                (id, reward) -> id.equals(rewardId)
                        ? new BilledReward(
                                reward.projectId(),
                                new BilledReward.Ended(Instant.MAX, refundRedeemed),
                                reward.failure(),
                                reward.mains())
                        : reward);
    }

    static EndingPreview ofFailing(JdbcTemplate jdbc, ProjectScope project, boolean refundRedeemed) {
        return of(
                jdbc,
                requireNonNull(ProjectRows.rewardIds(jdbc, project)),
                (id, reward) -> new BilledReward(
                        reward.projectId(),
                        reward.cancellation(),
                        new BilledReward.Ended(Instant.MAX, refundRedeemed),
                        reward.mains()));
    }

    private static EndingPreview of(
            JdbcTemplate jdbc, Object rewardIds, BiFunction<UUID, BilledReward, BilledReward> ending) {
        Map<UUID, BilledReward> today = Sql.map(
                jdbc,
                REWARDS,
                (row, n) -> Map.entry(
                        Sql.id(row, "id"),
                        BilledReward.of(
                                Sql.id(row, "project_id"),
                                Sql.instantOrNull(row, "cancelled_at"),
                                row.getBoolean("cancel_refunds_redeemed"),
                                ProjectRows.ending(row),
                                StoredJson.read(row.getString("add_on_to"), UUID[].class))),
                rewardIds);
        Map<UUID, BilledReward> ended = new HashMap<>(today);
        ended.replaceAll(ending);
        EndingPreview[] preview = {EndingPreview.NONE};
        jdbc.query(
                RESERVATIONS,
                row -> {
                    preview[0] = preview[0].plus(
                            Status.valueOf(row.getString("status")),
                            StoredJson.read(row.getString("items"), ReservedItem[].class),
                            id -> today.getOrDefault(id, OF_ANOTHER_PROJECT),
                            id -> ended.getOrDefault(id, OF_ANOTHER_PROJECT));
                },
                rewardIds,
                rewardIds);
        return preview[0];
    }
}
