package io.rewardstock.domain.command.aftersale;

import io.rewardstock.domain.access.Caller;
import io.rewardstock.domain.cart.Cart;
import io.rewardstock.domain.command.sales.ReservationChecks;
import io.rewardstock.domain.refusal.Code;
import io.rewardstock.domain.refusal.Refusal;
import io.rewardstock.domain.refusal.RefusalException;
import io.rewardstock.domain.reservation.Bypass;
import io.rewardstock.domain.reservation.Reservation;
import io.rewardstock.domain.rule.CartOperation;
import io.rewardstock.domain.rule.Rules;
import io.rewardstock.domain.stock.WorkingSet;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** What a transfer takes, whether of a whole reservation or of a part. */
public record TransferTerms(
        UUID toUserId,
        @Nullable Integer expectedRevision,
        Set<Bypass> bypass,
        @Nullable String reason) {
    private static final int MAX_OWNERS = 100;

    public TransferTerms {
        ReservationChecks.requireReason(reason);
        if (toUserId.equals(Caller.NOBODY.userId())) {
            throw RefusalException.invalid("toUserId", "must not be the id of zeros, which stands for nobody");
        }
        if (!Set.of(Bypass.PURCHASE_LIMIT).containsAll(bypass)) {
            throw RefusalException.invalid("bypass", "of a transfer can only be PURCHASE_LIMIT");
        }
    }

    /** Each part of a reservation keeps a list of all its earlier owners, for erasure. */
    Optional<Refusal> checkLimits(WorkingSet set, Reservation received, Instant now) {
        List<UUID> givers = received.origin().givers();
        if (givers.size() >= MAX_OWNERS && !givers.contains(toUserId)) {
            return Code.TOO_LARGE.found(
                    "A unit may pass through " + MAX_OWNERS + " owners, and these have had " + givers.size());
        }
        return received.status().ownsStock()
                ? Rules.check(
                        CartOperation.RECEIVING,
                        Cart.starting(set, received.origin(), received.asRequest(), now)
                                .bypassing(bypass))
                : Optional.empty();
    }
}
