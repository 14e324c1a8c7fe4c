package io.rewardstock.domain.query;

import io.rewardstock.domain.reservation.BillingEntry;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A billing entry with what its step says of it.
 *
 * @param currency the project's present label
 * @param index its place among its step's entries, from 0
 */
public record BilledEntry(
        BillingEntry entry,
        String currency,
        UUID fundingId,
        int revision,
        int index,
        @Nullable String reference,
        @Nullable String actor,
        @Nullable String reason) {

    public String id() {
        return fundingId + ":" + revision + ":" + index;
    }
}
