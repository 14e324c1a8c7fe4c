package io.rewardstock.domain.model;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A change from a hold, by the manual's words. Its items are all that the hold has, and some of what the order has. */
final class ModelUpgrades {

    private final Model model;

    ModelUpgrades(Model model) {
        this.model = model;
    }

    /** The order's items that stay, then the hold's. Those of the same stock become one. */
    static List<ModelItem> wants(List<ModelItem> staying, ModelReservation hold) {
        Map<List<Integer>, Integer> units = new LinkedHashMap<>();
        Stream.concat(staying.stream(), hold.wants().stream())
                .forEach(want -> units.merge(List.of(want.reward(), want.option()), want.quantity(), Integer::sum));
        return units.entrySet().stream()
                .map(each ->
                        new ModelItem(each.getKey().get(0), each.getKey().get(1), each.getValue(), List.of(), false))
                .toList();
    }

    String addHold(int funding, int holdFunding, List<ModelItem> staying) {
        ModelReservation order = model.bookings.get(funding);
        ModelReservation hold = model.bookings.get(holdFunding);
        List<ModelItem> wants = wants(staying, hold);
        if (hold.addedTo != null && hold.addedTo == funding && hold.user == order.user) {
            return order.toString();
        }
        String refusal = Model.first(
                hold.user != order.user ? "FORBIDDEN" : null,
                hold.is("RESTORED") || hold.is("REJECTED") ? "RESERVATION_CLOSED" : null,
                hold.is("PENDING") || hold.is("EXPIRED") ? null : "RESERVATION_NOT_HELD",
                model.addOnAlone(order, wants) ? "MAIN_REWARD_REQUIRED" : null,
                model.risesAfterAnEnding(order, wants) ? "SALE_CLOSED" : null,
                hold.is("EXPIRED")
                                && (model.failed
                                        || model.afterSale.cancelled(hold.items)
                                        || model.stock.checkStock(hold, hold.wants()) != null)
                        ? "RESERVATION_EXPIRED"
                        : null,
                model.stock.dropsUsed(order, staying) ? "ALREADY_REDEEMED" : null,
                hold.is("EXPIRED") ? checkLimits(order, wants) : null);
        if (refusal != null) {
            return refusal;
        }
        List<ModelReservation.Units> had = Stream.concat(
                        model.stock.take(order, staying, null).stream(), hold.items.stream())
                .toList();
        order.items = wants.stream().map(want -> joined(want, had)).toList();
        hold.addedTo = funding;
        hold.become("RESTORED");
        model.billing.payerOfRise = holdFunding + " " + hold.user;
        String answer = model.own(funding, order.user, changed -> {
            changed.room = wants.stream().anyMatch(want -> want.reward() == changed.room) ? changed.room : -1;
            return model.afterSale.settle(changed);
        });
        model.billing.payerOfRise = null;
        return answer;
    }

    private String checkLimits(ModelReservation order, List<ModelItem> wants) {
        return model.stock.checkLimits(order, wants) == null ? null : "RESERVATION_EXPIRED";
    }

    private static ModelReservation.Units joined(ModelItem want, List<ModelReservation.Units> had) {
        List<ModelReservation.Units> same = had.stream()
                .filter(item -> item.reward() == want.reward() && item.option() == want.option())
                .toList();
        return new ModelReservation.Units(
                want.reward(),
                want.option(),
                same.stream()
                        .flatMap(item -> item.units().stream())
                        .map(unit -> new ModelReservation.Unit(unit.seat(), new ArrayList<>(unit.coins())))
                        .toList(),
                same.stream().flatMap(item -> item.seats().stream()).toList());
    }
}
