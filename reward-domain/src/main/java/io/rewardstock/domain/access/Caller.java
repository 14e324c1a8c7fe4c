package io.rewardstock.domain.access;

import io.rewardstock.domain.refusal.Code;
import io.rewardstock.domain.refusal.Refusal;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Who acts on a reservation.
 *
 * @param pageProjectId set when the caller is a backer's page, which is confined to this project
 * @param maxUnpaid how many unpaid units a page may have of a reward that has no limit. It is no part of who they are
 */
public record Caller(UUID userId, @Nullable UUID pageProjectId, int maxUnpaid) {

    /** The owner of a funding that was restored before it existed, by a message that names no user. */
    public static final Caller NOBODY = service(new UUID(0, 0));

    public Caller(UUID userId, @Nullable UUID pageProjectId) {
        this(userId, pageProjectId, Integer.MAX_VALUE);
    }

    public static Caller service(UUID userId) {
        return new Caller(userId, null);
    }

    public boolean isPage() {
        return pageProjectId != null;
    }

    /**
     * The platform may act on all of a user's reservations, and a backer's page only on those that a page of its
     * project made.
     */
    public boolean mayActFor(Caller owner) {
        return userId.equals(owner.userId) && (pageProjectId == null || pageProjectId.equals(owner.pageProjectId));
    }

    public Optional<Refusal> checkMayActFor(Caller owner, UUID fundingId) {
        return mayActFor(owner)
                ? Optional.empty()
                : Optional.of(Code.FORBIDDEN.because("Funding " + fundingId + " belongs to someone else"));
    }
}
