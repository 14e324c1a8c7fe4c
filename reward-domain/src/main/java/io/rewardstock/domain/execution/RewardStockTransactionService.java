package io.rewardstock.domain.execution;

import io.rewardstock.domain.catalog.Catalog;
import io.rewardstock.domain.reservation.Transition;
import io.rewardstock.domain.reward.Reward;
import io.rewardstock.domain.stock.Needs;
import io.rewardstock.domain.stock.WorkingSet;
import io.rewardstock.domain.stock.Writes;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.transaction.annotation.Transactional;

/** One transaction: read the rewards, load the rest, decide each command in order, write once. Its rewards' locks are the caller's. */
public class RewardStockTransactionService {
    private final RewardRepository entities;
    private final StockRepository repository;
    private final Clock clock;

    public RewardStockTransactionService(RewardRepository entities, StockRepository repository, Clock clock) {
        this.entities = entities;
        this.repository = repository;
        this.clock = clock;
    }

    /** With the rewards as JPA entities. */
    @Transactional
    public List<Transition> decide(SortedSet<UUID> rewardIds, List<Submission<?>> batch, @Nullable Duration timeout) {
        return decide(entities, rewardIds, batch, timeout);
    }

    @Transactional
    public List<Transition> decide(
            RewardRepository rewards,
            SortedSet<UUID> rewardIds,
            List<Submission<?>> batch,
            @Nullable Duration timeout) {
        if (timeout != null) {
            repository.limitStatements(timeout);
        }
        List<Needs> needs = batch.stream().map(Submission::needs).toList();
        WorkingSetLoader loader = new WorkingSetLoader(rewards, repository, needs);
        // Rewards are written in the order in which they were read, so this is also the lock order.
        Map<UUID, Reward> found = new LinkedHashMap<>();
        rewardIds.forEach(id -> rewards.findById(id).ifPresent(reward -> found.put(id, reward)));

        Instant now = clock.instant().truncatedTo(ChronoUnit.MICROS);
        LoadBudget budget = new LoadBudget(repository.plans(), found, batch);
        budget.checkOptions();
        WorkingSet set = new WorkingSet(new Catalog(rewardIds, found, budget));
        new PoolAndProjectLocks(rewards, repository, set).lock(found.values(), needs);
        loader.load(set, now);
        for (Submission<?> submission : batch) {
            if (budget.allowsMore() || submission.equals(batch.get(0))) {
                submission.decide(set, now);
            } else {
                submission.skip();
            }
        }

        Writes writes = set.finish();
        rewards.fence(found.values(), writes);
        repository.write(writes);
        return writes.transitions();
    }
}
