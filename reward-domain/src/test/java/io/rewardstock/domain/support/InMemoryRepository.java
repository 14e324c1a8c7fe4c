package io.rewardstock.domain.support;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import io.rewardstock.domain.access.Actor;
import io.rewardstock.domain.catalog.Catalog;
import io.rewardstock.domain.catalog.Edit;
import io.rewardstock.domain.catalog.Lookup;
import io.rewardstock.domain.pool.Pool;
import io.rewardstock.domain.port.LockTimeoutException;
import io.rewardstock.domain.port.ProjectRepository;
import io.rewardstock.domain.port.RewardRepository;
import io.rewardstock.domain.port.StockRepository;
import io.rewardstock.domain.project.Project;
import io.rewardstock.domain.reservation.EventType;
import io.rewardstock.domain.reservation.Reservation;
import io.rewardstock.domain.reservation.ReservedItem;
import io.rewardstock.domain.reservation.Status;
import io.rewardstock.domain.reservation.Transition;
import io.rewardstock.domain.reward.Reward;
import io.rewardstock.domain.seat.PlanSource;
import io.rewardstock.domain.seat.SeatCategories;
import io.rewardstock.domain.seat.SeatPlan;
import io.rewardstock.domain.stock.Buyer;
import io.rewardstock.domain.stock.PoolBuyer;
import io.rewardstock.domain.stock.Writes;
import io.rewardstock.domain.waitingroom.Party;
import io.rewardstock.domain.waitingroom.Waiter;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The service's storage, in memory. A transaction that throws leaves nothing behind. */
public final class InMemoryRepository implements StockRepository, RewardRepository, ProjectRepository {
    public final Map<UUID, Reservation> reservations = new LinkedHashMap<>();
    public final List<Transition> events = new ArrayList<>();
    public final Map<UUID, Waiter> waiters = new HashMap<>();
    public final List<Duration> statementLimits = new ArrayList<>();

    /** The transitions of each transaction that committed. */
    public final List<List<Transition>> commits = new ArrayList<>();

    /** Sees each transaction's writes first, and may throw. */
    public Consumer<Writes> beforeWrite = writes -> {};

    /** Runs once a transaction's writes are stored, and may throw. */
    public Runnable afterCommit = () -> {};

    public int purchaseQueries;
    public int plansLoaded;
    public boolean storesRanks = true;

    private final Set<UUID> plansNotInMemory = new HashSet<>();

    final Map<UUID, Reward> rewards = new HashMap<>();

    /** How often each reward was written other than by {@link InMemorySales}. */
    final Map<UUID, Long> otherWrites = new HashMap<>();

    private final Map<UUID, SeatPlan> plans = new HashMap<>();
    final Map<Buyer, Long> purchases = new HashMap<>();
    final Map<UUID, Pool> pools = new HashMap<>();
    private final Map<UUID, Project> projects = new HashMap<>();

    /** What the transaction has read or created, to be stored if it commits. */
    final List<Runnable> uncommitted = new ArrayList<>();

    public final Map<UUID, List<Edit>> edits = new HashMap<>();
    public final Set<UUID> poolsLockedFromOutside = new HashSet<>();
    public final List<String> sharedLocks = new ArrayList<>();

    void begin() {
        uncommitted.clear();
        sharedLocks.clear();
    }

    @Override
    public Optional<Pool> findPool(UUID poolId, Collection<Reward> rewards) {
        if (sharedLocks.isEmpty() && !rewards.isEmpty()) {
            sharedLocks.add("rewards");
        }
        sharedLocks.add("pool");
        if (poolsLockedFromOutside.contains(poolId)) {
            throw new LockTimeoutException(Set.of());
        }
        return read(pools, poolId);
    }

    @Override
    public Optional<Project> lockProject(UUID projectId, Collection<Reward> rewards) {
        sharedLocks.add("project");
        return read(projects, projectId);
    }

    @Override
    public Set<UUID> rewardIdsOfProject(UUID projectId) {
        return rewards.values().stream()
                .filter(reward -> reward.projectId().equals(projectId))
                .map(Reward::id)
                .collect(toSet());
    }

    @Override
    public Set<UUID> addOnsAndTheirMainRewards(UUID rewardId) {
        return catalog().addOnsOf(rewardId).stream()
                .flatMap(addOn -> Stream.concat(Stream.of(addOn.id()), addOn.terms().addOnTo().ids().stream()))
                .collect(toSet());
    }

    @Override
    public boolean answer(Lookup lookup) {
        if (lookup instanceof Lookup.HasRedeemedUnits of) {
            return reservations.values().stream()
                    .flatMap(stored -> stored.items().stream())
                    .anyMatch(item -> item.redeemed() > 0
                            && item.rewardId().equals(of.rewardId())
                            && (of.optionId() == null || of.optionId().equals(item.optionId())));
        }
        if (lookup instanceof Lookup.OthersWaitFor of) {
            return rewards.values().stream()
                    .anyMatch(reward -> reward.room().admitting()
                            && !of.loadedRewardIds().contains(reward.id())
                            && !Collections.disjoint(reward.poolIds(), of.poolIds()));
        }
        if (lookup instanceof Lookup.AnyOptionExists of) {
            return rewards.values().stream()
                    .anyMatch(reward -> of.optionIds().stream().anyMatch(reward.options()::hasHad));
        }
        Set<UUID> own = rewardIdsOfProject(((Lookup.HasHadReservations) lookup).projectId());
        return events.stream()
                .anyMatch(step -> !Collections.disjoint(own, step.after().rewardIds()));
    }

    @Override
    public Map<UUID, String> currencies(Collection<UUID> projectIds) {
        return only(projects, projectIds).values().stream()
                .collect(toMap(Project::id, project -> requireNonNullElse(project.currency(), "KRW")));
    }

    @Override
    public Supplier<Map<PoolBuyer, Long>> poolPurchases(Collection<PoolBuyer> buyers) {
        return () -> buyers.stream()
                .collect(toMap(
                        buyer -> buyer,
                        buyer -> rewards.values().stream()
                                .mapToLong(reward -> reward.terms().draws().unitsOf(buyer.poolId())
                                        * purchases.getOrDefault(new Buyer(reward.id(), buyer.userId()), 0L))
                                .sum()));
    }

    private <T> Optional<T> read(Map<UUID, T> table, UUID id) {
        Optional<T> copy = Optional.ofNullable(Copies.of(table.get(id)));
        copy.ifPresent(entity -> uncommitted.add(() -> table.put(id, entity)));
        return copy;
    }

    @Override
    public Optional<Reward> findById(UUID rewardId) {
        return read(rewards, rewardId);
    }

    @Override
    public void checkAndWrite(Collection<Reward> read, Writes writes, Duration timeLeft) {
        Writes.Created created = writes.created();
        read.forEach(reward -> uncommitted.add(() -> otherWrites.merge(reward.id(), 1L, Long::sum)));
        created.rewards().forEach(reward -> uncommitted.add(() -> rewards.put(reward.id(), reward)));
        created.pools().forEach(pool -> uncommitted.add(() -> pools.put(pool.id(), pool)));
        created.projects().forEach(project -> uncommitted.add(() -> projects.put(project.id(), project)));
    }

    @Override
    public Map<UUID, ReservationOutline> outlines(Collection<UUID> fundingIds) {
        return only(reservations, fundingIds).values().stream()
                .collect(toMap(
                        Reservation::fundingId,
                        stored -> new ReservationOutline(
                                stored.rewardIds(),
                                stored.items().stream()
                                        .mapToInt(item -> item.seats().size())
                                        .sum())));
    }

    @Override
    public void limitStatements(Duration timeout) {
        statementLimits.add(timeout);
    }

    @Override
    public Supplier<Map<UUID, Reservation>> reservations(Collection<UUID> fundingIds) {
        return () -> only(reservations, fundingIds);
    }

    @Override
    public Map<UUID, Long> confirmedAmounts(Collection<UUID> fundingIds) {
        return events.stream()
                .filter(step -> step.type() == EventType.CONFIRMED)
                .map(Transition::after)
                .filter(after -> fundingIds.contains(after.fundingId()))
                .collect(toMap(Reservation::fundingId, Reservation::totalAmount));
    }

    @Override
    public Map<UUID, String> restoredBy(Collection<UUID> fundingIds) {
        return events.stream()
                .filter(step -> step.type() == EventType.RESTORED
                        && fundingIds.contains(step.after().fundingId()))
                .collect(toMap(
                        step -> step.after().fundingId(),
                        step -> Actor.describe(step.actor().name(), step.note().reason())));
    }

    @Override
    public Supplier<Map<Buyer, Long>> purchases(Collection<Buyer> buyers) {
        purchaseQueries += buyers.isEmpty() ? 0 : 1;
        return () -> only(purchases, buyers);
    }

    @Override
    public Supplier<List<Reservation>> pageHolds(Collection<UUID> userIds) {
        return () -> reservations.values().stream()
                .filter(stored -> userIds.contains(stored.userId())
                        && stored.origin().owner().isPage()
                        && stored.status() == Status.PENDING)
                .toList();
    }

    @Override
    public Supplier<Map<Buyer, UUID>> waitingFundings(Collection<Buyer> buyers) {
        return () -> only(
                waiters.keySet().stream()
                        .map(reservations::get)
                        .collect(toMap(each -> new Buyer(each.roomRewardId(), each.userId()), Reservation::fundingId)),
                buyers);
    }

    @Override
    public List<Waiter> frontOfRoom(UUID rewardId, Predicate<Party> wanted, int limit, Instant now) {
        return waiters.values().stream()
                .filter(waiter -> {
                    ReservedItem item =
                            reservations.get(waiter.fundingId()).items().get(0);
                    return item.rewardId().equals(rewardId) && wanted.test(new Party(item.optionId(), item.quantity()));
                })
                .sorted(Comparator.comparingLong(Waiter::place))
                .limit(limit)
                .toList();
    }

    @Override
    public PlanSource plans() {
        return new PlanSource() {
            @Override
            public SeatPlan plan(UUID planId) {
                if (plansNotInMemory.remove(planId)) {
                    plansLoaded++;
                }
                return plans.get(planId);
            }

            @Override
            public boolean inMemory(UUID planId) {
                return !plansNotInMemory.contains(planId);
            }

            @Override
            public SeatCategories categories(UUID planId) {
                return plans.get(planId).categories();
            }

            @Override
            public Map<String, Integer> ranksOfTaken(UUID rewardId, Collection<String> seats) {
                return storesRanks
                        ? seats.stream()
                                .collect(toMap(
                                        seat -> seat,
                                        plans.get(rewards.get(rewardId).hall().planId())::rank))
                        : Map.of();
            }
        };
    }

    /** As in a node that has just started. */
    public void forgetPlans() {
        plansNotInMemory.addAll(plans.keySet());
        plansLoaded = 0;
    }

    @Override
    public void writeAndCommit(Writes writes) {
        beforeWrite.accept(writes);
        uncommitted.forEach(Runnable::run);
        writes.edits()
                .forEach((rewardId, more) ->
                        edits.computeIfAbsent(rewardId, id -> new ArrayList<>()).addAll(more));
        writes.plans().values().forEach(plan -> plans.put(plan.id(), plan));
        writes.purchases().forEach((buyer, units) -> purchases.merge(buyer, units, Long::sum));
        for (Transition step : writes.transitions()) {
            UUID fundingId = step.after().fundingId();
            reservations.put(fundingId, step.after());
            waiters.compute(
                    fundingId,
                    (id, old) -> step.after().status() == Status.WAITING
                            ? new Waiter(id, writes.places().get(id), step.at())
                            : null);
        }
        events.addAll(writes.transitions());
        commits.add(writes.transitions());
        afterCommit.run();
    }

    public Catalog catalog() {
        Catalog catalog = new Catalog(rewards.keySet(), rewards, plans::get);
        catalog.loadPools(pools.keySet(), pools);
        return catalog;
    }

    private static <K, V> Map<K, V> only(Map<K, V> all, Collection<K> keys) {
        return keys.stream().distinct().filter(all::containsKey).collect(toMap(key -> key, all::get));
    }
}
