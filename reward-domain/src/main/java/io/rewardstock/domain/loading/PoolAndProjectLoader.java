package io.rewardstock.domain.loading;

import static java.util.stream.Collectors.toSet;

import io.rewardstock.domain.pool.Pool;
import io.rewardstock.domain.port.LockTimeoutException;
import io.rewardstock.domain.port.LostRaceException;
import io.rewardstock.domain.port.ProjectRepository;
import io.rewardstock.domain.port.RewardRepository;
import io.rewardstock.domain.port.StockLock;
import io.rewardstock.domain.port.StockRepository;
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
 * Loads what rewards share. Draws are known only once the rewards are read, so the order of locks is rewards, then pools, then
 * projects, each by id. A batch of plain sales has neither.
 */
public record PoolAndProjectLoader(RewardRepository rewards, ProjectRepository projects, StockRepository stock) {
    public void load(WorkingSet set, Collection<Reward> read, List<Needs> batch) {
        Collection<Reward> drawing = inFull(read, batch);
        SortedSet<UUID> poolIds = new TreeSet<>(StockLock.ORDER);
        SortedSet<UUID> projectIds = new TreeSet<>(StockLock.ORDER);
        Set<UUID> namedPoolIds = new HashSet<>();
        drawing.forEach(reward -> poolIds.addAll(reward.poolIds()));
        for (Needs needs : batch) {
            namedPoolIds.addAll(needs.edits().pools());
            projectIds.addAll(needs.edits().projects());
        }
        poolIds.addAll(namedPoolIds);
        if (poolIds.isEmpty() && projectIds.isEmpty()) {
            return;
        }
        Map<UUID, Pool> pools = new HashMap<>();
        poolIds.forEach(poolId -> findPool(poolId, read, drawing).ifPresent(pool -> pools.put(poolId, pool)));
        set.catalog().loadPools(poolIds, pools);
        pools.values().stream()
                .filter(pool -> namedPoolIds.contains(pool.id()))
                .forEach(pool -> projectIds.add(pool.projectId()));

        Map<UUID, Project> found = new HashMap<>();
        projectIds.forEach(
                projectId -> projects.lockProject(projectId, read).ifPresent(project -> found.put(projectId, project)));
        set.projects().load(projectIds, found);
        batch.forEach(
                needs -> needs.edits().rewardsOfProjects().forEach(projectId -> loadRewardIds(set, projectId, needs)));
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
    private Optional<Pool> findPool(UUID poolId, Collection<Reward> read, Collection<Reward> drawing) {
        try {
            return rewards.findPool(poolId, read);
        } catch (LockTimeoutException busy) {
            throw new LockTimeoutException(drawing.stream()
                    .filter(reward -> reward.poolIds().contains(poolId))
                    .map(Reward::id)
                    .collect(toSet()));
        }
    }

    private void loadRewardIds(WorkingSet set, UUID projectId, Needs needs) {
        Set<UUID> rewardIds = stock.rewardIdsOfProject(projectId);
        if (!needs.rewards().containsAll(rewardIds)) {
            throw new LostRaceException("project " + projectId + " gained a reward before it was locked");
        }
        set.projects().loadRewardIds(projectId, rewardIds);
    }
}
