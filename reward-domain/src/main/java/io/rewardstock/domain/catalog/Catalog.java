package io.rewardstock.domain.catalog;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import io.rewardstock.domain.billing.BilledReward;
import io.rewardstock.domain.pool.Pool;
import io.rewardstock.domain.reservation.Reservation;
import io.rewardstock.domain.reservation.ReservedItem;
import io.rewardstock.domain.reservation.Status;
import io.rewardstock.domain.reward.Draws;
import io.rewardstock.domain.reward.Reward;
import io.rewardstock.domain.reward.RewardOption;
import io.rewardstock.domain.seat.PlanSource;
import io.rewardstock.domain.seat.SeatMap;
import io.rewardstock.domain.seat.SeatPlan;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Rewards with their seats and pools, as one transaction sees them. Commands and reads both ask it how much is left. */
public final class Catalog {
    private final LoadedValues<UUID, Reward> rewards = new LoadedValues<>("Reward");
    private final LoadedValues<UUID, Pool> pools = new LoadedValues<>("Pool");
    private final LoadedValues<Lookup, Boolean> lookups = new LoadedValues<>("The answer to");
    private final Map<UUID, Reward> unlocked = new HashMap<>();

    private final SeatMaps seatMaps;

    public Catalog(Collection<UUID> asked, Map<UUID, Reward> found, PlanSource plans) {
        this.rewards.load(asked, found);
        this.seatMaps = new SeatMaps(plans);
    }

    public void loadPools(Collection<UUID> asked, Map<UUID, Pool> found) {
        pools.load(asked, found);
    }

    public void loadAnswer(Lookup lookup, boolean answer) {
        lookups.put(lookup, answer);
    }

    public boolean answer(Lookup lookup) {
        return requireNonNull(lookups.get(lookup));
    }

    /** Whether a room on one of the reward's pools has waiters and a vacancy, so that a newcomer must not pass them. */
    public boolean othersWaitFor(Reward reward) {
        return !reward.poolIds().isEmpty()
                && (answer(unloadedRoomsOnPoolsOf(reward))
                        || rewards.all()
                                .anyMatch(other -> other.room().admitting()
                                        && !Collections.disjoint(other.poolIds(), reward.poolIds())));
    }

    public Lookup unloadedRoomsOnPoolsOf(Reward reward) {
        return new Lookup.OthersWaitFor(
                reward.projectId(),
                reward.poolIds(),
                rewards.all().map(Reward::id).collect(toSet()));
    }

    /** Among the rewards that are loaded. */
    public List<Reward> addOnsOf(UUID rewardId) {
        return rewards.all()
                .filter(reward ->
                        !reward.deleted() && reward.terms().addOnTo().ids().contains(rewardId))
                .toList();
    }

    /** Null when it does not exist or no longer does. */
    public @Nullable Pool pool(UUID poolId) {
        Pool pool = pools.get(poolId);
        return pool == null || pool.deleted() ? null : pool;
    }

    public @Nullable Pool poolEvenIfDeleted(UUID poolId) {
        return pools.get(poolId);
    }

    /** The pools of a reward that limit each buyer. Only a reward, and never an option, draws on such a pool. */
    public List<Pool> limitedPools(Reward reward) {
        List<Draws.Draw> draws = reward.terms().draws().list();
        return draws.isEmpty()
                ? List.of()
                : draws.stream().map(this::drawnPool).filter(Pool::limitsBuyers).toList();
    }

    /** Null when it does not exist or no longer does. */
    public @Nullable Reward reward(UUID rewardId) {
        Reward reward = rewards.get(rewardId);
        return reward == null || reward.deleted() ? null : reward;
    }

    public @Nullable Reward rewardEvenIfDeleted(UUID rewardId) {
        return rewards.get(rewardId);
    }

    /** For a reward that is known to exist or to have existed. */
    public Reward knownReward(UUID rewardId) {
        return requireNonNull(rewards.get(rewardId));
    }

    /**
     * Adds a reward that was read without its lock. It may be stale, so use it only for what cannot be undone, such as
     * a failure.
     */
    public void addUnlocked(Reward reward) {
        unlocked.put(reward.id(), reward);
    }

    public boolean has(UUID rewardId) {
        return rewards.has(rewardId);
    }

    public Reward knownEvenIfUnlocked(UUID rewardId) {
        return requireNonNull(seen(rewardId));
    }

    /** Locked or not. Null if its project has been purged. */
    public @Nullable Reward seen(UUID rewardId) {
        return has(rewardId) ? rewards.get(rewardId) : unlocked.get(rewardId);
    }

    public BilledReward billed(UUID rewardId) {
        Reward reward = knownEvenIfUnlocked(rewardId);
        return BilledReward.of(
                reward.projectId(),
                reward.cancelledAt(),
                reward.cancelRefundsRedeemed(),
                reward.ending(),
                reward.terms().addOnTo().ids());
    }

    /** Loads the hall's plan, and keeps it for as long as this catalog lives. */
    public SeatMap seatMap(Reward reward) {
        return seatMaps.of(reward);
    }

    /** Null for a reward that has none. */
    public @Nullable SeatPlan plan(Reward reward) {
        return reward.seated() ? seatMaps.plan(reward) : null;
    }

    /**
     * How many seats could be picked. {@link Long#MAX_VALUE} if every free seat can, since the reward's total is then
     * the only limit.
     */
    public long pickable(Reward reward, @Nullable String category) {
        return reward.restrictsSeats() ? seatMaps.pickable(reward, category) : Long.MAX_VALUE;
    }

    /** Every count that a unit of this reward and option must fit under. */
    public List<StockLimit> caps(Reward reward, @Nullable RewardOption option) {
        List<StockLimit> caps = new ArrayList<>(2);
        caps.add(new StockLimit(StockLimit.Kind.REWARD, reward.id(), reward.counters(), 1));
        if (option != null) {
            caps.add(new StockLimit(StockLimit.Kind.OPTION, option.id(), option.counters(), 1));
        }
        for (Draws.Draw draw : draws(reward, option)) {
            caps.add(new StockLimit(
                    StockLimit.Kind.POOL, draw.poolId(), drawnPool(draw).counters(), draw.units()));
        }
        return caps;
    }

    /** How many units fit now, or {@link Long#MAX_VALUE} when nothing limits them. */
    public long available(Reward reward, @Nullable RewardOption option) {
        long available = pickable(reward, RewardOption.categoryOf(option));
        for (StockLimit cap : caps(reward, option)) {
            available = Math.min(available, cap.unitsLeft());
        }
        return available;
    }

    /** Whether only a refund could make this many fit. */
    public boolean soldOutFor(Reward reward, @Nullable RewardOption option, int quantity) {
        String category = RewardOption.categoryOf(option);
        return pickable(reward, category) < quantity - heldIn(reward, category)
                || caps(reward, option).stream().anyMatch(cap -> cap.counters().soldOutFor(quantity * cap.perUnit()));
    }

    public void add(Reward reward) {
        rewards.put(reward.id(), reward);
    }

    public void add(Pool pool) {
        pools.put(pool.id(), pool);
    }

    public void replaceSeatMap(Reward reward, SeatMap map) {
        seatMaps.replace(reward, map);
    }

    /** With a sign of 1, counts a reservation's units, seats and place in a room as taken. With -1, gives them back. */
    public void count(Reservation reservation, int sign) {
        Status status = reservation.status();
        int held = status == Status.PENDING ? sign : 0;
        int sold = status == Status.CONFIRMED ? sign : 0;
        for (ReservedItem item : reservation.items()) {
            knownReward(item.rewardId()).touch();
        }
        for (ReservedItem item : reservation.ownedItems()) {
            Reward reward = knownReward(item.rewardId());
            RewardOption option = reward.options().find(item.optionId());
            long units = item.quantity();
            reward.count(held * units, sold * units);
            if (option != null) {
                option.count(held * units, sold * units);
            }
            for (Draws.Draw draw : draws(reward, option)) {
                drawnPool(draw).count(held * units * draw.units(), sold * units * draw.units());
            }
            for (String seat : item.seats()) {
                seatMaps.set(reward, seat, sign > 0);
            }
        }
        UUID roomRewardId = reservation.roomRewardId();
        if (roomRewardId != null) {
            Reward reward = knownReward(roomRewardId);
            reward.setRoom(reward.room().plus(status == Status.WAITING ? sign : 0, held));
        }
    }

    /** Packs each hall's seats into its reward, once for all the commands of a batch. Answers the plans that were loaded, by reward. */
    public Map<UUID, SeatPlan> storeSeats() {
        return seatMaps.store();
    }

    private static long heldIn(Reward reward, @Nullable String category) {
        return category == null
                ? reward.counters().held()
                : reward.options().list().stream()
                        .filter(option -> category.equals(option.terms().category()))
                        .mapToLong(option -> option.counters().held())
                        .sum();
    }

    private static List<Draws.Draw> draws(Reward reward, @Nullable RewardOption option) {
        Draws own = reward.terms().draws();
        return (option == null ? own : own.and(option.terms().draws())).list();
    }

    private Pool drawnPool(Draws.Draw draw) {
        return requireNonNull(pools.get(draw.poolId()));
    }
}
