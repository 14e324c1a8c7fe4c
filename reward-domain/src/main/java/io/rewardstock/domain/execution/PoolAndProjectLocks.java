package io.rewardstock.domain.execution;

import static java.util.stream.Collectors.toSet;

import io.rewardstock.domain.pool.Pool;
import io.rewardstock.domain.project.Project;
import io.rewardstock.domain.reward.Reward;
import io.rewardstock.domain.stock.Needs;
import io.rewardstock.domain.stock.WorkingSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.UUID;

/**
 * Locks what rewards share, in every profile. Draws are known only once the rewards are read, so the order is rewards,
 * then pools, then projects, each by id. A batch of plain sales has none of them.
 */
final class PoolAndProjectLocks {
    private final RewardRepository repository;
    private final StockRepository stockRepository;
    private final WorkingSet set;

    PoolAndProjectLocks(RewardRepository repository, StockRepository stockRepository, WorkingSet set) {
        this.repository = repository;
        this.stockRepository = stockRepository;
        this.set = set;
    }

    void lock(Collection<Reward> read, List<Needs> batch) {
        Collection<Reward> rewards = inFull(read, batch);
        SortedSet<UUID> poolIds = new TreeSet<>(StockLock.ORDER);
        SortedSet<UUID> projectIds = new TreeSet<>(StockLock.ORDER);
        Set<UUID> namedPoolIds = new HashSet<>();
        rewards.forEach(reward -> poolIds.addAll(reward.poolIds()));
        for (Needs needs : batch) {
            namedPoolIds.addAll(needs.edits().pools());
            projectIds.addAll(needs.edits().projects());
        }
        poolIds.addAll(namedPoolIds);
        if (poolIds.isEmpty() && projectIds.isEmpty()) {
            return;
        }
        repository.lockRows(read);
        Map<UUID, Pool> pools = new HashMap<>();
        poolIds.forEach(poolId -> lockPool(poolId, rewards).ifPresent(pool -> pools.put(poolId, pool)));
        set.catalog().loadPools(poolIds, pools);
        pools.values().stream()
                .filter(pool -> namedPoolIds.contains(pool.id()))
                .forEach(pool -> projectIds.add(pool.projectId()));
        Map<UUID, Project> projects = new HashMap<>();
        projectIds.forEach(
                projectId -> repository.lockProject(projectId).ifPresent(project -> projects.put(projectId, project)));
        set.projects().load(projectIds, projects);
        batch.forEach(needs -> needs.edits().rewardsOfProjects().forEach(projectId -> loadRewardIds(projectId, needs)));
    }

    private static Collection<Reward> inFull(Collection<Reward> read, List<Needs> batch) {
        if (batch.stream().allMatch(needs -> needs.edits().rewardsOfProjects().isEmpty())) {
            return read;
        }
        Set<UUID> wanted =
                batch.stream().flatMap(needs -> needs.rewardsInFull().stream()).collect(toSet());
        return read.stream().filter(reward -> wanted.contains(reward.id())).toList();
    }

    /** A pool that is held from outside stops the rewards that draw on it, and no others. */
    private Optional<Pool> lockPool(UUID poolId, Collection<Reward> rewards) {
        try {
            return repository.lockPool(poolId);
        } catch (LockTimeoutException busy) {
            throw new LockTimeoutException(rewards.stream()
                    .filter(reward -> reward.poolIds().contains(poolId))
                    .map(Reward::id)
                    .collect(toSet()));
        }
    }

    private void loadRewardIds(UUID projectId, Needs needs) {
        Set<UUID> rewardIds = stockRepository.rewardIdsOfProject(projectId);
        if (!needs.rewards().containsAll(rewardIds)) {
            throw new LostRaceException("project " + projectId + " gained a reward before it was locked");
        }
        set.projects().loadRewardIds(projectId, rewardIds);
    }
}
