package io.rewardstock.domain.query;

import java.math.BigInteger;
import java.util.List;
import java.util.UUID;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

public interface BillingQueries {
    /** @param reservations how many fundings paid it, or get it back */
    record Total(long reservations, BigInteger amount) {
        public static final Total NONE = new Total(0, BigInteger.ZERO);

        public Total plus(Total other) {
            return new Total(reservations + other.reservations, amount.add(other.amount));
        }
    }

    /** Both amounts are positive. */
    record CurrencyTotals(String currency, Total charged, Total refunded) {}

    /** What one payer gets back, as a positive amount. */
    record Refund(
            UUID payerFundingId, UUID payerUserId, @Nullable String reference, String currency, BigInteger amount) {}

    /** In the feed's order. After a long run of entries that do not match, a page may be short and still have a next one. */
    Page<BilledEntry> list(BillingFilter filter, @Nullable String after, int limit);

    void export(BillingFilter filter, Consumer<BilledEntry> entries);

    List<CurrencyTotals> totals(BillingFilter filter);

    /** The refunds among the entries, added up for each payer. */
    void refunds(BillingFilter filter, Consumer<Refund> refunds);
}
