package io.rewardstock.domain.command.sales;

import static java.util.Objects.requireNonNullElse;

import io.rewardstock.domain.billing.Settlement;
import io.rewardstock.domain.refusal.Refusal;
import io.rewardstock.domain.refusal.RefusalException;
import io.rewardstock.domain.reservation.BillingEntry;
import io.rewardstock.domain.reservation.Payer;
import io.rewardstock.domain.reservation.Payment;
import io.rewardstock.domain.reservation.Reservation;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A caller's word that a step's money has moved already, as with a chargeback.
 *
 * @param payer whose payment it was. It may be left out where there is no doubt
 */
public record Settled(@Nullable Payer payer) {
    /** From a request's three fields. Null if it is not settled. */
    public static @Nullable Settled of(
            @Nullable Boolean settled, @Nullable UUID payerFundingId, @Nullable UUID payerUserId) {
        if (payerFundingId == null && payerUserId == null) {
            return Boolean.TRUE.equals(settled) ? new Settled(null) : null;
        }
        if (payerFundingId == null || payerUserId == null) {
            throw RefusalException.invalid(
                    payerUserId == null ? "payerUserId" : "payerFundingId",
                    "is required: payerFundingId and payerUserId go together");
        }
        if (!Boolean.TRUE.equals(settled)) {
            throw RefusalException.invalid("payerFundingId", "goes only with settled: true");
        }
        return new Settled(new Payer(payerFundingId, payerUserId));
    }

    static Settlement in(Reservation stored, @Nullable Settled settled) {
        return settled == null
                ? Settlement.DUE
                : Settlement.by(requireNonNullElse(
                        settled.payer, present(stored).stream().findFirst().orElse(stored.ownerAsPayer())));
    }

    /**
     * The owner of a gift may be named for a rise although they have paid nothing yet. Such a rise must name someone: it could as well be
     * the giver's, after a chargeback was reversed, and a guess would send a later refund to the wrong person.
     */
    Optional<Refusal> check(Reservation stored, List<BillingEntry> entries) {
        boolean rises = entries.stream().anyMatch(entry -> entry.amount() > 0);
        List<Payer> present = present(stored);
        Payer owner = stored.ownerAsPayer();
        if (payer == null) {
            return present.size() > 1 || (rises && !present.equals(List.of(owner)))
                    ? Refusal.invalid(
                                    "payerFundingId",
                                    "is required with payerUserId, since someone else than its owner has paid for this reservation")
                            .found()
                    : Optional.empty();
        }
        boolean known =
                stored.payments().stream().anyMatch(payment -> payment.payer().equals(payer))
                        || (payer.equals(owner) && (rises || stored.payments().isEmpty()));
        return known
                ? Optional.empty()
                : Refusal.invalid("payerFundingId", "and payerUserId name nobody who has paid for this reservation")
                        .found();
    }

    private static List<Payer> present(Reservation stored) {
        return stored.payments().isEmpty()
                ? List.of(stored.ownerAsPayer())
                : stored.payments().stream()
                        .filter(payment -> payment.amount() > 0)
                        .map(Payment::payer)
                        .distinct()
                        .toList();
    }
}
