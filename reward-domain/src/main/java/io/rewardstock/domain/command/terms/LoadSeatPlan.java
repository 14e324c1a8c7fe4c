package io.rewardstock.domain.command.terms;

import static java.util.stream.Collectors.joining;

import io.rewardstock.domain.catalog.Catalog;
import io.rewardstock.domain.catalog.Edit;
import io.rewardstock.domain.refusal.Code;
import io.rewardstock.domain.refusal.Refusal;
import io.rewardstock.domain.reward.Reward;
import io.rewardstock.domain.seat.SeatMap;
import io.rewardstock.domain.seat.SeatPlan;
import io.rewardstock.domain.stock.WorkingSet;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Replaces a reward's plan, and keeps who has which seat.
 *
 * @param blocked null keeps the blocks as well
 */
public record LoadSeatPlan(
        UUID rewardId, SeatPlan plan, @Nullable List<String> blocked) implements RewardEdit {
    private static final int SEATS_NAMED = 10;
    private static final int REGRADED_NAMED = 100;

    /** One large plan fills a transaction. */
    @Override
    public int work() {
        return plan.size();
    }

    @Override
    public Optional<Refusal> check(Catalog catalog, Reward reward, Instant now) {
        return Refusal.first(
                () -> Refusal.firstOf(
                        reward.options().list(),
                        option ->
                                option.terms().checkCategory("options." + option.id() + ".category", List.of(), plan)),
                () -> reward.seated()
                        ? checkKept(catalog.seatMap(reward).takenLabels())
                        : reward.counters().checkUnused("load a first seat plan"));
    }

    @Override
    public void apply(WorkingSet set, Reward reward, Instant now) {
        set.replacePlan(reward, map(set.catalog(), reward));
    }

    /** A taken seat keeps its ticket type and price, so only the history tells that its category changed. */
    @Override
    public List<Edit.FieldChange> unseenChanges(Catalog catalog, Reward reward) {
        if (!reward.seated()) {
            return List.of();
        }
        SeatMap old = catalog.seatMap(reward);
        Map<String, @Nullable String> from = new LinkedHashMap<>();
        Map<String, @Nullable String> to = new LinkedHashMap<>();
        old.takenLabels().stream()
                .filter(seat -> !Objects.equals(old.plan().categoryOf(seat), plan.categoryOf(seat)))
                .limit(REGRADED_NAMED)
                .forEach(seat -> {
                    from.put(seat, old.plan().categoryOf(seat));
                    to.put(seat, plan.categoryOf(seat));
                });
        return from.isEmpty() ? List.of() : List.of(new Edit.FieldChange("seatCategories", from, to));
    }

    /** The hall as it would stand. Only after {@link #check} has found nothing. */
    public SeatMap map(Catalog catalog, Reward reward) {
        SeatMap map = SeatMap.empty(plan);
        SeatMap old = reward.seated() ? catalog.seatMap(reward) : SeatMap.empty(plan);
        old.takenLabels().forEach(seat -> map.set(seat, true));
        (blocked == null ? old.blockedLabels() : blocked)
                .stream().filter(plan::has).forEach(seat -> map.block(seat, true));
        return map;
    }

    private Optional<Refusal> checkKept(List<String> taken) {
        List<String> dropped = taken.stream().filter(seat -> !plan.has(seat)).toList();
        return dropped.isEmpty()
                ? Optional.empty()
                : Code.STOCK_IN_USE.found("The plan drops " + dropped.size() + " taken seat(s): "
                        + dropped.stream().limit(SEATS_NAMED).collect(joining(", "))
                        + (dropped.size() > SEATS_NAMED ? ", …" : ""));
    }
}
