package io.rewardstock.api.access;

import io.rewardstock.domain.access.Caller;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Who a backer's token speaks for.
 *
 * @param renewableUntil the latest that an open page may have its token last
 * @param keyLinkId the key that the link ends with, if any
 */
public record Backer(
        Caller caller,
        UUID projectId,
        String checkoutUrl,
        Instant renewableUntil,
        @Nullable String keyLinkId) {}
