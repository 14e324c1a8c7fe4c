package io.rewardstock.domain.model;

import static java.util.stream.Collectors.toCollection;

import io.rewardstock.domain.reservation.BillingEntry;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntToLongFunction;
import java.util.stream.Stream;

/** Money a coin at a time. Each unit holds as many coins as it costs, and each coin is the number of the payment that it came from. */
final class ModelBilling {
    /** A coin that nobody has paid yet. */
    static final int OWED = Integer.MAX_VALUE;

    final List<String> entries = new ArrayList<>();
    /** Who made each payment, as "funding user". */
    final List<String> payers = new ArrayList<>();
    /** Whose money the present step says has moved already. */
    String settled;
    /** Who pays the present step's rise in place of the owner. */
    String payerOfRise;

    /** Coins that have left the units go to those that are owed. The rest go back, and the owner pays for any that are still owed. */
    void balance(ModelReservation booking, String cause) {
        List<Integer> freed = new ArrayList<>(booking.paid);
        List<ModelReservation.Unit> units = booking.is("CONFIRMED") ? booking.units() : List.of();
        units.forEach(unit -> unit.coins().forEach(freed::remove));
        freed.sort(spending());
        String payer = Model.first(payerOfRise, settled, booking.funding + " " + booking.user);
        int latest = booking.paid.stream().max(Integer::compare).orElse(-1);
        int rise = latest >= 0 && payers.get(latest).equals(payer) ? latest : payers.size();
        Map<String, Integer> moved = new HashMap<>();
        for (ModelReservation.Unit unit : units) {
            unit.coins().replaceAll(coin -> {
                if (coin != OWED) {
                    return coin;
                }
                if (freed.isEmpty()) {
                    moved.merge(payer, 1, Integer::sum);
                    return rise;
                }
                return freed.remove(0);
            });
        }
        if (!moved.isEmpty() && rise == payers.size()) {
            payers.add(payer);
        }
        freed.forEach(coin -> moved.merge(payers.get(coin), -1, Integer::sum));
        boolean first = !booking.billed;
        moved.forEach((who, amount) -> entries.add(who + " " + amount + " "
                + (first || who.equals(settled) || who.equals(payerOfRise)) + " " + (first ? "paid" : cause)));
        booking.billed |= booking.is("CONFIRMED");
        booking.paid = coins(units);
    }

    static void giveAway(ModelReservation from, ModelReservation part) {
        from.paid = coins(from.units());
        part.paid = coins(part.units());
        part.billed = true;
    }

    /** A fall is taken from the settled payer first, then from the used units before the others, and latest payment first. */
    List<ModelReservation.Unit> reprice(
            List<ModelReservation.Unit> units, List<ModelReservation.Unit> used, int added, long amount) {
        long fall = coins(units).size() - amount;
        if (fall <= 0) {
            return fall == 0 && added == 0 ? units : spread(units, coins(units), amount);
        }
        List<ModelReservation.Unit> others =
                units.stream().filter(unit -> !unit.isAmong(used)).toList();
        List<List<Integer>> piles = List.of(coins(used), coins(others));
        for (boolean ofSettled : new boolean[] {true, false}) {
            for (List<Integer> pile : piles) {
                for (int i = pile.size() - 1; i >= 0 && fall > 0; i--) {
                    if (isSettled(pile.get(i)) == ofSettled) {
                        pile.remove(i);
                        fall--;
                    }
                }
            }
        }
        return Stream.of(
                        piles.get(0).equals(coins(used))
                                ? used
                                : spread(used, piles.get(0), piles.get(0).size()),
                        piles.get(1).equals(coins(others)) && added == 0
                                ? others
                                : spread(others, piles.get(1), piles.get(1).size()))
                .flatMap(List::stream)
                .toList();
    }

    private static List<ModelReservation.Unit> spread(
            List<ModelReservation.Unit> units, List<Integer> pile, long amount) {
        IntToLongFunction price = i -> amount * (i + 1) / units.size() - amount * i / units.size();
        List<ModelReservation.Unit> spread = units.stream()
                .map(unit -> new ModelReservation.Unit(unit.seat(), new ArrayList<>()))
                .toList();
        for (int i = 0; i < units.size(); i++) {
            for (Integer own : coins(units.subList(i, i + 1))) {
                if (spread.get(i).coins().size() < price.applyAsLong(i) && pile.remove(own)) {
                    spread.get(i).coins().add(own);
                }
            }
        }
        for (int i = 0; i < units.size(); i++) {
            while (spread.get(i).coins().size() < price.applyAsLong(i)) {
                spread.get(i).coins().add(pile.isEmpty() ? OWED : pile.remove(0));
            }
        }
        return spread;
    }

    private Comparator<Integer> spending() {
        return Comparator.comparing(this::isSettled).thenComparing(Comparator.naturalOrder());
    }

    private boolean isSettled(Integer coin) {
        return coin != OWED && payers.get(coin).equals(settled);
    }

    private static List<Integer> coins(List<ModelReservation.Unit> units) {
        return units.stream().flatMap(unit -> unit.coins().stream()).sorted().collect(toCollection(ArrayList::new));
    }

    /** One of the service's entries in the same form. */
    static String inWords(BillingEntry entry) {
        return entry.payerFundingId().getLeastSignificantBits() + " "
                + entry.payerUserId().getLeastSignificantBits() + " " + entry.amount() + " " + entry.settled() + " "
                + switch (entry.cause()) {
                    case CONFIRMED, IMPORTED -> "paid";
                    case CHANGED, RESTORED -> "asked";
                    case REWARD_CANCELLED, PROJECT_FAILED -> "ended";
                };
    }
}
