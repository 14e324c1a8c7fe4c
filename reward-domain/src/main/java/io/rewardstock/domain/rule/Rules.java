package io.rewardstock.domain.rule;

import static io.rewardstock.domain.rule.CartOperation.ADDING_HOLD;
import static io.rewardstock.domain.rule.CartOperation.JOINING;
import static io.rewardstock.domain.rule.CartOperation.LATE_CONFIRM;
import static io.rewardstock.domain.rule.CartOperation.PURCHASE;
import static io.rewardstock.domain.rule.CartOperation.QUEUEING;
import static io.rewardstock.domain.rule.CartOperation.RECEIVING;
import static io.rewardstock.domain.rule.CartOperation.SPLITTING;
import static io.rewardstock.domain.rule.CartOperation.TURN;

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
            on(new UnitsFit(), PURCHASE, ADDING_HOLD, QUEUEING),
            on(new HallsFitInMemory(), PURCHASE, ADDING_HOLD, QUEUEING),
            on(new ItemsExist(), PURCHASE, ADDING_HOLD, QUEUEING, JOINING, TURN, LATE_CONFIRM),
            on(new PartySize(), PURCHASE, ADDING_HOLD, QUEUEING, JOINING, TURN),
            on(new OptionChosen(), PURCHASE, QUEUEING, JOINING, TURN),
            on(new SameSeatsAsked(), PURCHASE),
            on(new PriceIsOwn(), PURCHASE),
            on(new AmountFits(), PURCHASE, QUEUEING, JOINING, TURN),
            on(new OneCurrency(), PURCHASE, QUEUEING),
            on(new SeatsInCategory(), PURCHASE, QUEUEING),
            on(new RedeemedStay(), PURCHASE),
            on(new MainRewardPresent(), PURCHASE, ADDING_HOLD, SPLITTING).unless(Bypass.MAIN_REWARD),
            on(new NotCancelledOrFailed(), PURCHASE, ADDING_HOLD, LATE_CONFIRM),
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
            Rule rule,
            Set<CartOperation> operations,
            @Nullable Bypass exception) {
        Entry unless(Bypass bypassed) {
            return new Entry(rule, operations, bypassed);
        }

        boolean applies(CartOperation operation, Cart cart) {
            return operations.contains(operation) && (exception == null || !cart.bypasses(exception));
        }
    }

    private Rules() {}

    private static Entry on(Rule rule, CartOperation first, CartOperation... more) {
        return new Entry(rule, EnumSet.of(first, more), null);
    }

    public static Optional<Refusal> check(CartOperation operation, Cart cart) {
        return Refusal.firstOf(
                IN_ORDER, entry -> entry.applies(operation, cart) ? entry.rule().check(cart) : Optional.empty());
    }
}
