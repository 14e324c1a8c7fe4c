package io.rewardstock.domain.reservation;

import java.util.UUID;

/** Who made a payment, and the funding that it was made for. */
public record Payer(UUID fundingId, UUID userId) {}
