package io.rewardstock.domain.command;

import static java.util.stream.Collectors.joining;

import io.rewardstock.domain.refusal.Code;
import io.rewardstock.domain.refusal.Refusal;
import io.rewardstock.domain.reward.Reward;
import io.rewardstock.domain.seat.SeatMap;
import io.rewardstock.domain.seat.SeatPlan;
import io.rewardstock.domain.stock.WorkingSet;
import java.time.Instant;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.UUID;

/** Replaces a reward's plan, and keeps who has which seat. */
public record LoadSeatPlan(UUID rewardId, SeatPlan plan) implements RewardEdit {
    private static final int SEATS_NAMED = 10;

    @Override
    public Optional<Refusal> edit(WorkingSet set, Reward reward, Instant now) {
        if (reward.hasOptions()) {
            return Optional.of(Refusal.invalid("options", "must be deleted first, because a seated reward has none"));
        }
        List<String> taken = reward.seated() ? set.seatMap(reward).takenLabels() : List.of();
        return RewardEdit.unless(
                reward.seated() ? checkKept(taken) : reward.counters().checkUnused("load a first seat plan"), () -> {
                    SeatMap map = new SeatMap(plan, new BitSet());
                    taken.forEach(seat -> map.set(seat, true));
                    set.replaceSeatMap(reward, map);
                });
    }

    private Optional<Refusal> checkKept(List<String> taken) {
        List<String> dropped = taken.stream().filter(seat -> !plan.has(seat)).toList();
        return dropped.isEmpty()
                ? Optional.empty()
                : Optional.of(Code.STOCK_IN_USE.because("The plan drops " + dropped.size() + " taken seat(s): "
                        + dropped.stream().limit(SEATS_NAMED).collect(joining(", "))
                        + (dropped.size() > SEATS_NAMED ? ", …" : "")));
    }
}
