package io.rewardstock.domain.billing;

import io.rewardstock.domain.reservation.Payer;
import java.util.UUID;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * What is known of a step's money.
 *
 * @param payerOfRise who pays a rise in place of the owner
 * @param settled whether a payer's money has moved already, or null if that is not known
 */
public record Settlement(@Nullable Payer payerOfRise, Function<Payer, @Nullable Boolean> settled) {
    public static final Settlement DUE = new Settlement(null, payer -> false);
    public static final Settlement UNKNOWN = new Settlement(null, payer -> null);

    public static Settlement by(Payer payer) {
        return new Settlement(payer, payer::equals);
    }

    /** Every payment for this funding has been refunded. */
    public static Settlement ofFunding(UUID fundingId) {
        return new Settlement(null, payer -> payer.fundingId().equals(fundingId));
    }

    /** The same, but a rise has been paid already, by this payer. */
    public Settlement withRisePaidBy(Payer payer) {
        return new Settlement(payer, who -> who.equals(payer) ? Boolean.TRUE : settled.apply(who));
    }
}
