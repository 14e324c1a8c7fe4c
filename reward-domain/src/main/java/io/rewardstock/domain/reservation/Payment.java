package io.rewardstock.domain.reservation;

import java.util.UUID;

/** What one payer has paid towards a reservation in one project, and has not had back. It stays at 0 once all is refunded. */
public record Payment(UUID projectId, UUID fundingId, UUID userId, long amount) {
    public Payment(UUID projectId, Payer payer, long amount) {
        this(projectId, payer.fundingId(), payer.userId(), amount);
    }

    public Payer payer() {
        return new Payer(fundingId, userId);
    }

    public Payment withAmount(long other) {
        return new Payment(projectId, fundingId, userId, other);
    }
}
