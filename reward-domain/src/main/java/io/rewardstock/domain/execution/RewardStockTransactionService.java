package io.rewardstock.domain.execution;

import io.rewardstock.domain.catalog.Catalog;
import io.rewardstock.domain.loading.LoadBudget;
import io.rewardstock.domain.loading.PoolAndProjectLoader;
import io.rewardstock.domain.loading.WorkingSetLoader;
import io.rewardstock.domain.port.ProjectRepository;
import io.rewardstock.domain.port.RewardRepository;
import io.rewardstock.domain.port.StockRepository;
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

/** One transaction: read the rewards, load the rest, decide each command in order, write once. */
public class RewardStockTransactionService {
    private final ProjectRepository projects;
    private final StockRepository repository;
    private final Clock clock;

    public RewardStockTransactionService(ProjectRepository projects, StockRepository repository, Clock clock) {
        this.projects = projects;
        this.repository = repository;
        this.clock = clock;
    }

    /**
     * The annotation begins the transaction only under Redisson's lock. A row lock lives in a transaction, so {@code RowStockLock} and
     * {@code OptimisticLocking} have begun it already, and this method joins it.
     *
     * <p>Spring never sends the commit. {@code writeAndCommit} does, in the same round trip as the writes. A batch that read with no lock
     * also commits once halfway, in {@code checkAndWrite}, to leave its snapshot. It has written nothing by then.
     */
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
        LoadBudget budget =
                new LoadBudget(repository.plans(), found, needs, batch.get(0).size());
        budget.checkOptions();
        WorkingSet set = new WorkingSet(new Catalog(rewardIds, found, budget));
        new PoolAndProjectLoader(rewards, projects, repository).load(set, found.values(), needs);
        loader.load(set, now);
        List<Submission<?>> open =
                batch.stream().filter(Submission::mayStillCommit).toList();
        for (Submission<?> submission : open) {
            if (budget.allowsMore() || submission.equals(open.get(0))) {
                submission.decide(set, now);
            } else {
                submission.skip();
            }
        }

        Writes writes = set.finish();
        rewards.checkAndWrite(found.values(), writes, Submission.timeToWrite(open));
        repository.writeAndCommit(writes);
        return writes.transitions();
    }
}
