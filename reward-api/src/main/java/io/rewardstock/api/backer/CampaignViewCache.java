package io.rewardstock.api.backer;

import static java.util.stream.Collectors.toMap;

import io.rewardstock.domain.query.ProjectQueries;
import io.rewardstock.domain.query.RewardQueries;
import java.time.Clock;
import java.time.Instant;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;

/** Caches what each watched project offers. One query finds those that have changed, and only those are read again. */
final class CampaignViewCache {
    /** @param until when one of its rewards next opens or closes, which changes no row */
    private record Known(String stamp, CampaignView offer, Instant until) {}

    private final ProjectQueries projects;
    private final RewardQueries rewards;
    private final Clock clock;
    private final Map<UUID, Known> known = new HashMap<>();

    CampaignViewCache(ProjectQueries projects, RewardQueries rewards, Clock clock) {
        this.projects = projects;
        this.rewards = rewards;
        this.clock = clock;
    }

    /** Forgets all others. The stamp and the time are taken before the offer, so a change in between is seen next time. */
    Map<UUID, CampaignView> of(Set<UUID> projectIds) {
        known.keySet().retainAll(projectIds);
        Instant now = clock.instant();
        projects.stamps(projectIds)
                .forEach((projectId, stamp) -> known.compute(
                        projectId,
                        (id, old) -> old != null && old.stamp().equals(stamp) && now.isBefore(old.until())
                                ? old
                                : read(id, stamp, now)));
        return known.entrySet().stream()
                .collect(toMap(Map.Entry::getKey, each -> each.getValue().offer()));
    }

    private Known read(UUID projectId, String stamp, Instant now) {
        CampaignView offer = CampaignView.read(projectId, projects, rewards);
        return new Known(
                stamp,
                offer,
                offer.rewards().stream()
                        .flatMap(reward -> Stream.of(
                                reward.terms().opensAt(), reward.terms().closesAt()))
                        .filter(time -> time != null && time.isAfter(now))
                        .min(Comparator.naturalOrder())
                        .orElse(Instant.MAX));
    }
}
