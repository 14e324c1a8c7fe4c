package io.rewardstock.domain.stock;

import io.rewardstock.domain.refusal.Code;
import io.rewardstock.domain.refusal.Outcome;
import io.rewardstock.domain.refusal.Refusal;
import io.rewardstock.domain.reservation.Hold;
import io.rewardstock.domain.reservation.Reservation;
import io.rewardstock.domain.reservation.ReservedItem;
import io.rewardstock.domain.reservation.Status;
import io.rewardstock.domain.reward.Counters;
import io.rewardstock.domain.reward.Reward;
import io.rewardstock.domain.reward.RewardOption;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** Items that were found and priced, and the checks that stand between them and the stock. Nothing here takes any. */
public final class Cart {
    private final WorkingSet set;
    private final Reservation current;
    private final List<Line> lines;
    private final List<ReservedItem> quote;
    /** Units wanted beyond those that the reservation has already. Only a rise is checked. */
    private final Map<Reward, Long> rewardRises = new LinkedHashMap<>();

    private final Map<RewardOption, Long> optionRises = new LinkedHashMap<>();

    Cart(WorkingSet set, Reservation current, List<Line> lines, List<ReservedItem> quote) {
        this.set = set;
        this.current = current;
        this.lines = lines;
        this.quote = List.copyOf(quote);
        for (Line line : lines) {
            rewardRises.merge(line.reward(), (long) line.item().quantity(), Long::sum);
            if (line.option() != null) {
                optionRises.merge(line.option(), (long) line.item().quantity(), Long::sum);
            }
        }
        for (ReservedItem owned : current.ownedItems()) {
            rewardRises.replaceAll(
                    (reward, units) -> reward.id().equals(owned.rewardId()) ? units - owned.quantity() : units);
            optionRises.replaceAll(
                    (option, units) -> option.id().equals(owned.optionId()) ? units - owned.quantity() : units);
        }
        rewardRises.values().removeIf(units -> units <= 0);
    }

    /** The items with their prices and no seats. */
    public List<ReservedItem> quote() {
        return quote;
    }

    /** Every check of a direct purchase, in the documented order, and then the items that it would get. */
    public Outcome<List<ReservedItem>> proposeOnSale(Instant now) {
        return firstRefusal((reward, units) -> reward.terms().checkOpen(now))
                .or(() -> firstRefusal((reward, units) -> checkNoRoom(reward)))
                .map(Refusal::<List<ReservedItem>>outcome)
                .orElseGet(this::propose);
    }

    /** As {@link #proposeOnSale}, sale window and waiting room aside. */
    public Outcome<List<ReservedItem>> propose() {
        return checkPurchaseLimits()
                .map(Refusal::<List<ReservedItem>>outcome)
                .orElseGet(() -> lines.stream().anyMatch(line -> line.reward().seated())
                        ? proposeWithSeats()
                        : checkStock().map(Refusal::<List<ReservedItem>>outcome).orElseGet(() -> Outcome.of(quote)));
    }

    public Optional<Refusal> checkPurchaseLimits() {
        return firstRefusal((reward, units) -> {
            Integer limit = reward.terms().purchaseLimitPerPerson();
            if (limit == null) {
                return Optional.empty();
            }
            long has = set.purchased(new Buyer(reward.id(), current.userId()));
            return has + units <= limit
                    ? Optional.empty()
                    : Optional.of(Code.PURCHASE_LIMIT.because("Reward " + reward.id() + " is limited to " + limit
                            + " a person; this user has " + has + " and asked for " + units + " more"));
        });
    }

    /** The reservation's timer once it has these items: each reward that is new to it can only shorten the hold. */
    public @Nullable Hold hold(Instant now) {
        Hold hold = current.status() == Status.PENDING ? current.hold() : null;
        for (Line line : lines) {
            Integer seconds = line.reward().terms().holdSeconds();
            boolean added = !current.status().ownsStock()
                    || !current.rewardIds().contains(line.reward().id());
            if (seconds != null && added) {
                hold = hold == null ? Hold.starting(now, seconds) : hold.shortenedTo(seconds, now);
            }
        }
        return hold;
    }

    private Outcome<List<ReservedItem>> proposeWithSeats() {
        try (SeatAllocator seats = new SeatAllocator(set, current.ownedItems(), lines)) {
            return seats.checkNamedSeats()
                    .or(this::checkStock)
                    .map(Refusal::<List<ReservedItem>>outcome)
                    .orElseGet(() -> Outcome.of(seats.allocate(quote)));
        }
    }

    private Optional<Refusal> checkStock() {
        Optional<Refusal> refusal =
                firstRefusal((reward, units) -> checkFits("Reward", reward.id(), reward.counters(), units));
        for (Map.Entry<RewardOption, Long> rise : optionRises.entrySet()) {
            refusal = refusal.or(
                    () -> checkFits("Option", rise.getKey().id(), rise.getKey().counters(), rise.getValue()));
        }
        return refusal;
    }

    private static Optional<Refusal> checkFits(String kind, UUID id, Counters counters, long units) {
        return units <= counters.remaining()
                ? Optional.empty()
                : Optional.of(Code.OUT_OF_STOCK.because(
                        kind + " " + id + " has " + counters.remaining() + " left, and this needs " + units));
    }

    private static Optional<Refusal> checkNoRoom(Reward reward) {
        return reward.room().exists()
                ? Optional.of(Code.WAITING_ROOM_REQUIRED.because(
                        "Reward " + reward.id() + " is sold through its waiting room"))
                : Optional.empty();
    }

    private Optional<Refusal> firstRefusal(BiFunction<Reward, Long, Optional<Refusal>> check) {
        for (Map.Entry<Reward, Long> rise : rewardRises.entrySet()) {
            Optional<Refusal> refusal = check.apply(rise.getKey(), rise.getValue());
            if (refusal.isPresent()) {
                return refusal;
            }
        }
        return Optional.empty();
    }
}
