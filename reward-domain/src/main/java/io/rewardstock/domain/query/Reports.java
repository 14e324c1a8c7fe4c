package io.rewardstock.domain.query;

import io.rewardstock.domain.access.ProjectScope;
import io.rewardstock.domain.pool.PoolView;
import io.rewardstock.domain.refusal.Outcome;
import io.rewardstock.domain.reservation.ReservedItem;
import io.rewardstock.domain.reservation.Status;
import java.math.BigInteger;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Reads that may take long. Each runs in one snapshot, on a connection of its own. */
public interface Reports {

    record Audit(boolean consistent, List<Discrepancy> discrepancies) {}

    /** Of a pool if it has a {@code poolId}. Its reward is then one that draws on the pool, if any does. */
    record Discrepancy(
            @Nullable UUID rewardId,
            String subject,
            String stored,
            String recomputed,
            @Nullable UUID poolId) {}

    /** What a project's pending and confirmed reservations come to, and its billing entries. */
    record Summary(
            Pledged held,
            Pledged sold,
            BillingQueries.Total charged,
            BillingQueries.Total refunded,
            List<PoolView> pools,
            List<SummaryLine> lines) {}

    record Pledged(long backers, BigInteger amount) {}

    record SummaryLine(
            UUID rewardId,
            String rewardName,
            @Nullable UUID optionId,
            @Nullable String optionName,
            long held,
            long sold,
            BigInteger heldAmount,
            BigInteger soldAmount,
            long redeemed,
            @Nullable String category) {}

    record ExportRow(
            UUID fundingId,
            UUID userId,
            Status status,
            ReservedItem item,
            String rewardName,
            @Nullable String optionName,
            @Nullable Instant confirmedAt,
            UUID projectId,
            String currency,
            @Nullable String category,
            @Nullable Instant lastRedeemedAt,
            @Nullable String reference) {
        /** Only confirmed units can be redeemed. */
        public int left() {
            return status == Status.CONFIRMED ? item.quantity() - item.redeemed() : 0;
        }
    }

    /** {@code shared} counts the pending and confirmed ones that have another project's items too, and they are in no other count. */
    record StatusCounts(long pending, long confirmed, long undecided, long shared) {}

    /** The amounts of today's pending and confirmed reservations that had been pledged, and paid, by then. */
    record Moment(Instant at, BigInteger pledged, BigInteger paid) {}

    StatusCounts statusCounts(ProjectScope scope, UUID projectId);

    EndingPreview cancellationPreview(ProjectScope scope, UUID rewardId, boolean refundRedeemed);

    EndingPreview failurePreview(ProjectScope scope, UUID projectId, boolean refundRedeemed);

    /** Up to about a hundred moments, oldest first, for a whole project or one of its rewards. */
    List<Moment> sales(ProjectScope scope, UUID projectId, @Nullable UUID rewardId);

    Audit audit(ProjectScope scope);

    Outcome<Summary> summary(ProjectScope scope, UUID projectId);

    /** A project, a reward or a seat also narrows the items of each reservation. */
    void export(ReservationFilter filter, Consumer<ExportRow> rows);
}
