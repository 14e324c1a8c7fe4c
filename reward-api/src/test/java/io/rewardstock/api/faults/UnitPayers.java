package io.rewardstock.api.faults;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import tools.jackson.databind.JsonNode;

/**
 * Follows each paid unit through the feed, with all who have put money into it. The feed has no unit prices, so this relies on
 * the stories: where a reward's units have several payers, a step changes either their number or their prices.
 */
final class UnitPayers {
    private static final String NO_SEAT = "";

    private static final class Unit {
        final Set<String> payers = new HashSet<>();
        String seat;

        Unit(String seat) {
            this.seat = seat;
        }
    }

    /** By funding and reward, oldest first. */
    private final Map<List<String>, List<Unit>> units = new HashMap<>();

    private final Function<JsonNode, String> payerOf;

    UnitPayers(Function<JsonNode, String> payerOf) {
        this.payerOf = payerOf;
    }

    /** A part that is given away takes its payers along. */
    void giveAway(String giver, String recipient, Iterable<JsonNode> items) {
        for (JsonNode item : items) {
            List<String> seats = seatsOf(item);
            List<Unit> from = unitsOf(giver, rewardOf(item));
            for (Unit unit : List.copyOf(from)) {
                if (seats.remove(unit.seat)) {
                    from.remove(unit);
                    unitsOf(recipient, rewardOf(item)).add(unit);
                }
            }
        }
    }

    /** Returns the payers whom the step refunds, although they paid for none of the units that left or became cheaper. */
    List<String> step(String funding, Iterable<JsonNode> before, Iterable<JsonNode> after, List<JsonNode> billing) {
        Map<String, Long> rises = new HashMap<>();
        Map<String, List<String>> seats = new HashMap<>();
        before.forEach(
                item -> rises.merge(rewardOf(item), -item.path("itemAmount").asLong(), Long::sum));
        for (JsonNode item : after) {
            rises.merge(rewardOf(item), item.path("itemAmount").asLong(), Long::sum);
            seats.computeIfAbsent(rewardOf(item), reward -> new ArrayList<>()).addAll(seatsOf(item));
        }

        List<Unit> freeing = new ArrayList<>();
        List<Unit> needing = new ArrayList<>();
        rises.forEach((reward, rise) -> {
            List<Unit> own = unitsOf(funding, reward);
            List<Unit> old = List.copyOf(own);
            reseat(own, seats.getOrDefault(reward, List.of()));
            boolean repriced = own.size() == old.size();
            old.stream()
                    .filter(unit -> repriced ? rise < 0 : !own.contains(unit))
                    .forEach(freeing::add);
            own.stream()
                    .filter(unit -> repriced ? rise > 0 : !old.contains(unit))
                    .forEach(needing::add);
        });

        Set<String> sources = new HashSet<>();
        freeing.forEach(unit -> sources.addAll(unit.payers));
        List<String> wronglyRefunded = new ArrayList<>();
        for (JsonNode entry : billing) {
            String payer = payerOf.apply(entry);
            if (entry.path("amount").asLong() > 0) {
                sources.add(payer);
            } else if (!sources.contains(payer)) {
                wronglyRefunded.add(payer);
            }
        }
        needing.forEach(unit -> unit.payers.addAll(sources));
        return wronglyRefunded;
    }

    /** Units stay on their seats. Of the others the oldest move, and the rest leave. Seats that are left over get new units. */
    private static void reseat(List<Unit> own, List<String> seats) {
        List<String> vacant = new ArrayList<>(seats);
        List<Unit> unseated = new ArrayList<>();
        for (Unit unit : own) {
            if (!vacant.remove(unit.seat)) {
                unseated.add(unit);
            }
        }
        for (Unit unit : unseated) {
            if (vacant.isEmpty()) {
                own.remove(unit);
            } else {
                unit.seat = vacant.remove(0);
            }
        }
        vacant.forEach(seat -> own.add(new Unit(seat)));
    }

    private List<Unit> unitsOf(String funding, String reward) {
        return units.computeIfAbsent(List.of(funding, reward), key -> new ArrayList<>());
    }

    /** One for each unit. */
    private static List<String> seatsOf(JsonNode item) {
        return new ArrayList<>(
                item.has("seats")
                        ? item.path("seats")
                                .valueStream()
                                .map(JsonNode::asString)
                                .toList()
                        : Collections.nCopies(item.path("quantity").asInt(), NO_SEAT));
    }

    private static String rewardOf(JsonNode item) {
        return item.path("rewardId").asString();
    }
}
