package io.rewardstock.domain.command.terms;

import io.rewardstock.domain.catalog.Catalog;
import io.rewardstock.domain.refusal.Refusal;
import io.rewardstock.domain.reward.Reward;
import io.rewardstock.domain.seat.SeatMap;
import io.rewardstock.domain.seat.SeatPlan;
import io.rewardstock.domain.stock.WorkingSet;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;

/** Takes seats off sale, or with {@code blocked} false puts them back. A seat that is taken stays its owner's. */
public record BlockSeats(UUID rewardId, List<String> seats, boolean blocked) implements RewardEdit {
    @Override
    public Optional<Refusal> check(Catalog catalog, Reward reward, Instant now) {
        SeatPlan plan = catalog.plan(reward);
        return seats.stream()
                .filter(seat -> plan == null || !plan.has(seat))
                .findFirst()
                .map(seat -> Refusal.seatNotFound(rewardId, seat));
    }

    @Override
    public void apply(WorkingSet set, Reward reward, Instant now) {
        if (reward.seated()) {
            SeatMap map = set.catalog().seatMap(reward);
            seats.forEach(seat -> map.block(seat, blocked));
            reward.setSeats(map);
        }
    }
}
