package io.rewardstock.domain.stock;

import io.rewardstock.domain.refusal.Code;
import io.rewardstock.domain.refusal.Outcome;
import io.rewardstock.domain.refusal.Refusal;
import io.rewardstock.domain.reservation.Caller;
import io.rewardstock.domain.reservation.Item;
import io.rewardstock.domain.reservation.Reservation;
import io.rewardstock.domain.reservation.ReservedItem;
import io.rewardstock.domain.seat.SeatPlan;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/** Looks up and prices what a caller asked for. It refuses what is malformed or not found, whatever the stock. */
public final class CartReader {
    private CartReader() {}

    /** Reads items that are to replace those of {@code current}, which is blank for a new reservation. */
    public static Outcome<Cart> read(WorkingSet set, Reservation current, List<Item> items) {
        List<@Nullable ReservedItem> earlier = pair(current.items(), items);
        List<Line> lines = new ArrayList<>(items.size());
        for (int i = 0; i < items.size(); i++) {
            Outcome<Line> line = line(set, current.origin().owner(), items.get(i), earlier.get(i));
            if (!(line instanceof Outcome.Accepted<Line> found)) {
                return line.refused().orElseThrow().outcome();
            }
            lines.add(found.value());
        }
        return checkPartySizes(lines)
                .or(() -> checkOptionsChosen(lines))
                .map(Refusal::<Cart>outcome)
                .orElseGet(() -> price(set, current, lines));
    }

    private static Outcome<Line> line(WorkingSet set, Caller owner, Item item, @Nullable ReservedItem earlier) {
        return set.reward(item.rewardId()).then(reward -> {
            if (owner.isPage() && !reward.projectId().equals(owner.pageProjectId())) {
                return Refusal.rewardNotFound(reward.id()).outcome();
            }
            for (String seat : item.seats()) {
                if (!reward.seated() || !set.seatMap(reward).plan().has(seat)) {
                    return Code.SEAT_NOT_FOUND
                            .because("Reward " + reward.id() + " has no seat " + seat)
                            .outcome();
                }
            }
            UUID optionId = item.optionId();
            return optionId == null
                    ? Outcome.of(new Line(item, reward, null, earlier))
                    : reward.option(optionId).map(option -> new Line(item, reward, option, earlier));
        });
    }

    private static Optional<Refusal> checkPartySizes(List<Line> lines) {
        for (int i = 0; i < lines.size(); i++) {
            if (lines.get(i).reward().seated() && lines.get(i).item().quantity() > SeatPlan.MAX_PARTY) {
                return Optional.of(Refusal.invalid(
                        "items[" + i + "].quantity", "must be at most " + SeatPlan.MAX_PARTY + " for seats"));
            }
        }
        return Optional.empty();
    }

    private static Optional<Refusal> checkOptionsChosen(List<Line> lines) {
        for (Line line : lines) {
            if (line.option() == null && line.reward().hasOptions()) {
                return Optional.of(
                        Code.OPTION_REQUIRED.because("Reward " + line.reward().id() + " has "
                                + line.reward().options().size() + " options, so its item needs an optionId"));
            }
        }
        return Optional.empty();
    }

    private static Outcome<Cart> price(WorkingSet set, Reservation current, List<Line> lines) {
        List<ReservedItem> quote = new ArrayList<>(lines.size());
        try {
            long total = 0;
            for (Line line : lines) {
                // A waiting or queued reservation has only been quoted a price; it is fixed when the stock is taken.
                long amount = line.amount(!current.status().undecided());
                total = Math.addExact(total, amount);
                ReservedItem earlier = line.earlier();
                Item item = line.item();
                quote.add(new ReservedItem(
                        earlier == null ? UUID.randomUUID() : earlier.reservationId(),
                        item.rewardId(),
                        item.optionId(),
                        item.quantity(),
                        amount,
                        List.of()));
            }
        } catch (ArithmeticException overflow) {
            return Refusal.invalid("items", "cost more than the largest amount, " + Long.MAX_VALUE)
                    .outcome();
        }
        return Outcome.of(new Cart(set, current, lines, quote));
    }

    /** Gives each item the old one that it continues: first by the same seats, then the same quantity, then the same stock. */
    private static List<@Nullable ReservedItem> pair(List<ReservedItem> old, List<Item> items) {
        List<@Nullable ReservedItem> paired = new ArrayList<>(Collections.nCopies(items.size(), null));
        if (old.isEmpty()) {
            return paired;
        }
        List<ReservedItem> left = new ArrayList<>(old);
        List<BiPredicate<ReservedItem, Item>> passes = List.of(
                (was, item) -> !item.seats().isEmpty() && was.seats().equals(item.seats()),
                (was, item) -> was.quantity() == item.quantity(),
                (was, item) -> true);
        for (BiPredicate<ReservedItem, Item> pass : passes) {
            for (int i = 0; i < items.size(); i++) {
                for (int j = 0; j < left.size() && paired.get(i) == null; j++) {
                    if (left.get(j).sameStockAs(items.get(i)) && pass.test(left.get(j), items.get(i))) {
                        paired.set(i, left.remove(j));
                    }
                }
            }
        }
        return paired;
    }
}
