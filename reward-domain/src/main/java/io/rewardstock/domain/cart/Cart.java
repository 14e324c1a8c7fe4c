package io.rewardstock.domain.cart;

import io.rewardstock.domain.access.Caller;
import io.rewardstock.domain.billing.Coverage;
import io.rewardstock.domain.billing.Settlement;
import io.rewardstock.domain.catalog.Catalog;
import io.rewardstock.domain.reservation.Bypass;
import io.rewardstock.domain.reservation.Hold;
import io.rewardstock.domain.reservation.Item;
import io.rewardstock.domain.reservation.Pledge;
import io.rewardstock.domain.reservation.Redemptions;
import io.rewardstock.domain.reservation.Reservation;
import io.rewardstock.domain.reservation.ReservedItem;
import io.rewardstock.domain.reservation.Status;
import io.rewardstock.domain.reward.Reward;
import io.rewardstock.domain.stock.WorkingSet;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The items that a funding asks for, and the reservation that they would replace. Rules only read it. */
public final class Cart {
    private final WorkingSet set;
    private final Reservation.Origin origin;
    private final @Nullable Reservation current;
    private final List<Item> items;
    private final Instant now;
    private Set<Bypass> bypass = Set.of();
    private Map<Integer, UUID> keepPriceOf = Map.of();
    private Settlement settlement = Settlement.DUE;
    private boolean sameSeats;
    private @Nullable Caller page;
    private @Nullable List<Line> lines;
    private @Nullable List<ReservedItem> quote;
    private @Nullable Map<Reward, Long> increases;
    private @Nullable Seating seating;

    private Cart(
            WorkingSet set, Reservation.Origin origin, @Nullable Reservation current, List<Item> items, Instant now) {
        this.set = set;
        this.origin = origin;
        this.current = current;
        this.items = items;
        this.now = now;
    }

    public static Cart starting(WorkingSet set, Reservation.Origin origin, List<Item> items, Instant now) {
        return new Cart(set, origin, null, items, now);
    }

    public static Cart replacing(WorkingSet set, Reservation current, List<Item> items, Instant now) {
        return new Cart(set, current.origin(), current, items, now);
    }

    public Cart bypassing(Set<Bypass> exceptions) {
        bypass = exceptions;
        return this;
    }

    /** For some of the items, by their index, the reserved item whose price they take over. */
    public Cart keepingPrices(Map<Integer, UUID> ofItems) {
        keepPriceOf = ofItems;
        return this;
    }

    public Map<Integer, UUID> keepPriceOf() {
        return keepPriceOf;
    }

    public Cart withSameSeats(boolean wanted) {
        sameSeats = wanted;
        return this;
    }

    /** Those that are to get the same seat labels, each in its own hall. Only once the items are known to exist. */
    public List<Line> linesWithSameSeats() {
        return sameSeats
                ? lines().stream()
                        .filter(line ->
                                line.reward().seated() && line.item().seats().isEmpty())
                        .toList()
                : List.of();
    }

    public Cart settledAs(Settlement known) {
        settlement = known;
        return this;
    }

    Settlement settlement() {
        return settlement;
    }

    /** Which of the rewards an ending would cover, once the reservation had these items. */
    public Coverage coverage() {
        return new Coverage(
                Item.rewardIds(items),
                owned().stream()
                        .filter(item -> cancelledMainOf(catalog().knownReward(item.rewardId())) != null)
                        .toList(),
                catalog()::billed);
    }

    /** A redeemed add-on stays covered by its main reward's cancellation, until it has another main reward. */
    @Nullable
    UUID cancelledMainOf(Reward addOn) {
        boolean hasAnother = items.stream()
                .anyMatch(item -> addOn.terms().addOnTo().ids().contains(item.rewardId())
                        && catalog().knownReward(item.rewardId()).cancelledAt() == null);
        return owned().stream()
                .filter(item -> !hasAnother && item.rewardId().equals(addOn.id()))
                .flatMap(item -> Stream.ofNullable(item.cancelledWith()))
                .findFirst()
                .orElse(null);
    }

    public Cart askedBy(Caller caller) {
        page = caller.isPage() ? caller : null;
        return this;
    }

    /** The backer's page that asks for it, or null when the platform or the service does. */
    public @Nullable Caller page() {
        return page;
    }

    public boolean bypasses(Bypass exception) {
        return bypass.contains(exception);
    }

    public WorkingSet set() {
        return set;
    }

    public Catalog catalog() {
        return set.catalog();
    }

    public Reservation.Origin origin() {
        return origin;
    }

    public List<Item> items() {
        return items;
    }

    public Instant now() {
        return now;
    }

    /** The units and seats that the reservation has now, which count as free. */
    public List<ReservedItem> owned() {
        return current == null ? List.of() : current.ownedItems();
    }

    boolean paid() {
        return current != null && current.status() == Status.CONFIRMED;
    }

    public Redemptions redemptions() {
        return current == null ? Redemptions.NONE : current.redemptions();
    }

    /** Only once the items are known to exist. */
    public List<Line> lines() {
        if (lines == null) {
            List<@Nullable ReservedItem> earlier = Pairing.of(current == null ? List.of() : current.items(), items);
            lines = new ArrayList<>(items.size());
            for (Item item : items) {
                Reward reward = catalog().knownReward(item.rewardId());
                lines.add(new Line(item, reward, reward.options().find(item.optionId()), earlier.get(lines.size())));
            }
        }
        return lines;
    }

    /** The units of each reward that are wanted beyond those that the reservation has. */
    public Map<Reward, Long> increases() {
        if (increases == null) {
            increases = new LinkedHashMap<>(4);
            for (Line line : lines()) {
                increases.merge(line.reward(), (long) line.item().quantity(), Long::sum);
            }
            for (ReservedItem item : owned()) {
                increases.computeIfPresent(
                        catalog().knownReward(item.rewardId()), (reward, units) -> units - item.quantity());
            }
            increases.values().removeIf(units -> units <= 0);
        }
        return increases;
    }

    /**
     * The items with their prices and no seats. Where seats have different prices, {@link #take} may come to another total.
     * Throws {@link ArithmeticException} when an amount overflows.
     */
    public List<ReservedItem> quote() {
        if (quote == null) {
            Reservation priced = priced();
            quote = priced == null
                    ? lines().stream().map(Line::quote).toList()
                    : new ChangePricing(this, priced).quote(line -> List.of());
        }
        return quote;
    }

    /** Only once the items are known to exist. */
    public Seating seating() {
        if (seating == null) {
            seating = new Seating(this);
        }
        return seating;
    }

    /**
     * Returns the reservation with these items, and marks its seats as taken. The rules must have passed, and the
     * caller must apply the result.
     */
    public Reservation take(@Nullable UUID throughRoomOf) {
        List<ReservedItem> taken = anySeated() ? seated(seating().assign()) : quote();
        if (current == null || !current.status().ownsStock()) {
            return Reservation.held(
                            origin, current == null ? 1 : current.revision() + 1, taken, hold(null), throughRoomOf)
                    .as(pledge());
        }
        return current.changed(
                        taken,
                        current.status() == Status.PENDING
                                ? hold(Deadlines.afterRemoving(
                                        catalog(), current.hold(), current.rewardIds(), Item.rewardIds(items)))
                                : null)
                .as(pledge());
    }

    /** What {@link #take} would give, with every seat left as it was. */
    public Reservation preview() {
        Reservation taken = take(null);
        if (anySeated()) {
            seating().undo(taken.items());
        }
        return taken;
    }

    /** A waiting or queued reservation has only been quoted a price. It is fixed when the stock is taken. */
    private @Nullable Reservation priced() {
        return current == null || current.status().undecided() ? null : current;
    }

    /** A seat has its own price, so a change is priced again once its seats are known. */
    private List<ReservedItem> seated(List<ReservedItem> assigned) {
        Reservation priced = priced();
        if (priced == null) {
            return assigned;
        }
        List<ReservedItem> items =
                new ChangePricing(this, priced).quote(line -> assigned.get(line).seats());
        return IntStream.range(0, items.size())
                .mapToObj(line -> items.get(line)
                        .withSeats(
                                assigned.get(line).seats(), assigned.get(line).houseSeats()))
                .toList();
    }

    private boolean anySeated() {
        for (Line line : lines()) {
            if (line.reward().seated()) {
                return true;
            }
        }
        return false;
    }

    /** Stock that is taken after a project has ended is a late pledge, unless the reservation was bound by that ending. */
    private @Nullable Pledge pledge() {
        for (Line line : lines()) {
            if (line.reward().ending() != null) {
                return current != null && current.pledge() != null ? current.pledge() : Pledge.LATE;
            }
        }
        return null;
    }

    private @Nullable Hold hold(@Nullable Hold running) {
        Set<UUID> before = current == null || !current.status().ownsStock() ? Set.of() : current.rewardIds();
        Set<UUID> after = Item.rewardIds(items);
        Hold hold = running;
        for (Line line : lines()) {
            if (Deadlines.counts(line.reward(), after) && !Deadlines.counts(line.reward(), before)) {
                hold = Deadlines.afterAdding(line.reward(), hold, now);
            }
        }
        return hold;
    }
}
