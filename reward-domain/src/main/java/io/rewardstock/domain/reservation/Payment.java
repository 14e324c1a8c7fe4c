package io.rewardstock.domain.reservation;

import java.util.UUID;

/** What one payer has paid towards a reservation in one project, and has not had back. A payer is the pair of a funding and a user. */
public record Payment(UUID projectId, UUID fundingId, UUID userId, long amount) {
    public Payment withAmount(long other) {
        return new Payment(projectId, fundingId, userId, other);
    }
}
