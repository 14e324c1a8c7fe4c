package io.rewardstock.domain.rule;

import static io.rewardstock.domain.rule.Occasion.JOINING;
import static io.rewardstock.domain.rule.Occasion.LATE_CONFIRM;
import static io.rewardstock.domain.rule.Occasion.PURCHASE;
import static io.rewardstock.domain.rule.Occasion.QUEUEING;
import static io.rewardstock.domain.rule.Occasion.RECEIVING;
import static io.rewardstock.domain.rule.Occasion.SPLITTING;
import static io.rewardstock.domain.rule.Occasion.TURN;

import io.rewardstock.domain.cart.Cart;
import io.rewardstock.domain.refusal.Refusal;
import io.rewardstock.domain.reservation.Bypass;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Every rule that a cart must pass, in the documented order of refusals, and when each applies. */
public final class Rules {
    private static final List<Entry> IN_ORDER = List.of(
            on(new HallsFitInMemory(), PURCHASE, QUEUEING),
            on(new ItemsExist(), PURCHASE, QUEUEING, JOINING, TURN, LATE_CONFIRM),
            on(new PartySize(), PURCHASE, QUEUEING, JOINING, TURN),
            on(new OptionChosen(), PURCHASE, QUEUEING, JOINING, TURN),
            on(new PriceIsOwn(), PURCHASE),
            on(new AmountFits(), PURCHASE, QUEUEING, JOINING, TURN),
            on(new OneCurrency(), PURCHASE, QUEUEING),
            on(new SeatsInCategory(), PURCHASE, QUEUEING),
            on(new RedeemedStay(), PURCHASE),
            on(new MainRewardPresent(), PURCHASE, SPLITTING),
            on(new NotCalledOff(), PURCHASE, LATE_CONFIRM),
            on(new SaleWindow(), PURCHASE).unless(Bypass.SALE_WINDOW),
            on(new SaleNotClosed(), JOINING),
            on(new OptionOnSale(), PURCHASE, JOINING).unless(Bypass.SALE_WINDOW),
            on(new NoWaitingRoom(), PURCHASE).unless(Bypass.WAITING_ROOM),
            on(new OnePlaceEach(), JOINING),
            on(new OneTurnEach(), JOINING),
            on(new PurchaseLimit(), PURCHASE, JOINING, TURN, LATE_CONFIRM, RECEIVING)
                    .unless(Bypass.PURCHASE_LIMIT),
            on(new PoolLimit(), PURCHASE, JOINING, TURN, LATE_CONFIRM, RECEIVING)
                    .unless(Bypass.PURCHASE_LIMIT),
            on(new PageAllowance(), PURCHASE, JOINING),
            on(new SeatsKnown(), LATE_CONFIRM),
            on(new NamedSeatsFree(), PURCHASE, LATE_CONFIRM),
            on(new InStock(), PURCHASE, TURN, LATE_CONFIRM),
            on(new EnoughToPick(), PURCHASE, TURN));

    private record Entry(
            Rule rule, Set<Occasion> occasions, @Nullable Bypass exception) {
        Entry unless(Bypass bypassed) {
            return new Entry(rule, occasions, bypassed);
        }

        boolean applies(Occasion occasion, Cart cart) {
            return occasions.contains(occasion) && (exception == null || !cart.bypasses(exception));
        }
    }

    private Rules() {}

    private static Entry on(Rule rule, Occasion first, Occasion... more) {
        return new Entry(rule, EnumSet.of(first, more), null);
    }

    public static Optional<Refusal> check(Occasion occasion, Cart cart) {
        return Refusal.firstOf(
                IN_ORDER, entry -> entry.applies(occasion, cart) ? entry.rule().check(cart) : Optional.empty());
    }
}
