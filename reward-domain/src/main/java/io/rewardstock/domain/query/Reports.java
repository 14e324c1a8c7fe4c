package io.rewardstock.domain.query;

import io.rewardstock.domain.reservation.ReservedItem;
import io.rewardstock.domain.reservation.Status;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Reads that may take long. Each runs in one snapshot, on a connection of its own. */
public interface Reports {

    record Audit(boolean consistent, List<Discrepancy> discrepancies) {}

    record Discrepancy(UUID rewardId, String subject, String stored, String recomputed) {}

    record ExportRow(
            UUID fundingId,
            UUID userId,
            Status status,
            ReservedItem item,
            String rewardName,
            @Nullable String optionName,
            @Nullable Instant confirmedAt) {}

    Audit audit(@Nullable UUID projectId);

    void export(@Nullable UUID projectId, @Nullable Status status, Consumer<ExportRow> rows);
}
