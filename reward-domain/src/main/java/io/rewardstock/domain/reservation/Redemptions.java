package io.rewardstock.domain.reservation;

import static java.util.stream.Collectors.toSet;

import io.rewardstock.domain.refusal.Refusal;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A reservation's redemptions, oldest first, with those that were undone. */
public record Redemptions(List<Redemption> all) {
    public static final int MAX = 500;
    public static final Redemptions NONE = new Redemptions(List.of());

    public @Nullable Redemption find(UUID redemptionId) {
        return all.stream()
                .filter(each -> each.redemptionId().equals(redemptionId))
                .findFirst()
                .orElse(null);
    }

    public List<Redemption> standing() {
        return all.stream().filter(Redemption::stands).toList();
    }

    public Redemptions and(Redemption next) {
        return new Redemptions(Stream.concat(all.stream(), Stream.of(next)).toList());
    }

    public Redemptions without(Redemption undone) {
        return new Redemptions(all.stream()
                .map(each -> each.equals(undone) ? each.with(List.of()) : each)
                .toList());
    }

    Redemptions limitedTo(Predicate<UUID> visibleRewards) {
        return new Redemptions(all.stream()
                .map(each -> each.with(each.units().stream()
                        .filter(units -> visibleRewards.test(units.rewardId()))
                        .toList()))
                .filter(Redemption::stands)
                .toList());
    }

    public @Nullable Instant lastOf(ReservedItem item) {
        return item.redeemed() == 0
                ? null
                : all.stream()
                        .filter(each -> each.covers(item, item.seats()))
                        .map(Redemption::at)
                        .max(Instant::compareTo)
                        .orElse(null);
    }

    /** A refusal that names the latest of those that pass the test, if any does. */
    public Optional<Refusal> latest(Predicate<Redemption> inTheWay) {
        return all.stream()
                .filter(each -> each.stands() && inTheWay.test(each))
                .reduce((earlier, later) -> later)
                .map(Redemption::inTheWay);
    }

    /** The items, each saying what of it is redeemed. Units without seats count against the first items of their stock. */
    public List<ReservedItem> marked(List<ReservedItem> items) {
        if (all.isEmpty()) {
            return items;
        }
        List<Redemption.Units> used =
                all.stream().flatMap(each -> each.units().stream()).toList();
        List<ReservedItem> marked = new ArrayList<>(items.size());
        for (ReservedItem item : items) {
            List<Redemption.Units> own =
                    used.stream().filter(units -> units.of(item)).toList();
            Set<String> usedSeats =
                    own.stream().flatMap(units -> units.seats().stream()).collect(toSet());
            List<String> seats =
                    item.seats().stream().filter(usedSeats::contains).toList();
            int unplaced = own.stream().mapToInt(Redemption.Units::quantity).sum()
                    - marked.stream()
                            .filter(earlier -> earlier.sameStockAs(item.asItem()))
                            .mapToInt(ReservedItem::redeemed)
                            .sum();
            marked.add(item.withRedeemed(
                    item.seats().isEmpty() ? Math.min(unplaced, item.quantity()) : seats.size(), seats));
        }
        return List.copyOf(marked);
    }
}
