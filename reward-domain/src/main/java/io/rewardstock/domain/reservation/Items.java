package io.rewardstock.domain.reservation;

import io.rewardstock.domain.refusal.RefusalException;
import io.rewardstock.domain.text.Texts;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;

/** Validates a list of items without looking at what is on sale. Commands call it in their constructors. */
public final class Items {
    public static final int MAX_ITEMS = 50;
    public static final int MAX_QUANTITY = 10_000;
    public static final int MAX_SEATS = 100;
    public static final int MAX_LABEL = 200;

    private Items() {}

    /** Throws a {@link RefusalException} that names the field at fault. */
    public static List<Item> checked(List<Item> items) {
        if (items.isEmpty() || items.size() > MAX_ITEMS) {
            throw RefusalException.invalid("items", "must be from 1 to " + MAX_ITEMS + " items, not " + items.size());
        }
        Map<UUID, Set<String>> named = new HashMap<>();
        for (int i = 0; i < items.size(); i++) {
            Item item = items.get(i);
            if (item.quantity() < 1 || item.quantity() > MAX_QUANTITY) {
                throw RefusalException.invalid(
                        "items[" + i + "].quantity", "must be from 1 to " + MAX_QUANTITY + ", not " + item.quantity());
            }
            if (item.itemAmount() != null && item.itemAmount() < 0) {
                throw RefusalException.invalid(
                        "items[" + i + "].itemAmount", "must be 0 or more, not " + item.itemAmount());
            }
            if (!item.seats().isEmpty()) {
                checkSeats(
                        "items[" + i + "].seats", item, named.computeIfAbsent(item.rewardId(), id -> new HashSet<>()));
            }
        }
        return items;
    }

    /** For a request that may not state an amount. */
    public static List<Item> checkedWithoutAmounts(List<Item> items) {
        for (int i = 0; i < items.size(); i++) {
            if (items.get(i).itemAmount() != null) {
                throw RefusalException.invalid("items[" + i + "].itemAmount", "is not a known field here");
            }
        }
        return checked(items);
    }

    /** A waiter waits for one thing, and for no seat in particular. */
    public static Item checkedForRoom(List<Item> items) {
        if (items.size() != 1) {
            throw RefusalException.invalid("items", "must be exactly one to join a waiting room, not " + items.size());
        }
        if (!items.get(0).seats().isEmpty()) {
            throw RefusalException.invalid(
                    "items[0].seats", "cannot be named on joining; change seats once the turn has come");
        }
        return checkedWithoutAmounts(items).get(0);
    }

    /** For naming units that a reservation has. With none, all are meant. */
    public static List<Item> checkedAsPortion(List<Item> items) {
        for (int i = 0; i < items.size(); i++) {
            if (items.get(i).nearest()) {
                throw RefusalException.invalid("items[" + i + "].fallback", "is not a known field here");
            }
        }
        return items.isEmpty() ? items : checkedWithoutAmounts(items);
    }

    /** The most seats that these items could take. */
    public static int work(List<Item> items) {
        int seats = 0;
        for (Item item : items) {
            seats += Math.min(item.quantity(), MAX_SEATS);
        }
        return seats;
    }

    private static void checkSeats(String field, Item item, Set<String> named) {
        List<String> seats = item.seats();
        if (seats.size() > MAX_SEATS) {
            throw RefusalException.invalid(field, "may name at most " + MAX_SEATS + " seats, not " + seats.size());
        }
        if (seats.size() != item.quantity()) {
            throw RefusalException.invalid(
                    field, "names " + seats.size() + " seats for a quantity of " + item.quantity());
        }
        for (int i = 0; i < seats.size(); i++) {
            if (!Texts.fits(seats.get(i), MAX_LABEL)) {
                throw RefusalException.invalid(
                        field + "[" + i + "]",
                        "must be at most " + MAX_LABEL + " characters of valid Unicode, with no NUL");
            }
            if (!named.add(seats.get(i))) {
                throw RefusalException.invalid(field, "names seat " + seats.get(i) + " a second time");
            }
        }
    }
}
