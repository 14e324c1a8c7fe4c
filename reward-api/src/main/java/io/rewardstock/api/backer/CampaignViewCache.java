package io.rewardstock.api.backer;

import static java.util.Objects.requireNonNull;

import com.github.benmanes.caffeine.cache.Caffeine;
import io.rewardstock.api.input.PageSize;
import io.rewardstock.api.seat.SeatListService;
import io.rewardstock.domain.catalog.RewardView;
import io.rewardstock.domain.query.ProjectQueries;
import io.rewardstock.domain.query.RewardQueries;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

/** Caches what each project offers. One query finds those that have changed, and only those are read again. */
@Component
class CampaignViewCache {
    /** A view has about 3 MB at most. One with few rewards and options counts as a fraction of that. */
    private static final int MOST_REWARDS_AND_OPTIONS = 300;

    private static final int LARGEST_VIEWS = 16;

    /** @param until when one of its rewards next opens or closes, which changes no row */
    private record Known(String stamp, CampaignView offer, Instant until) {}

    private final ProjectQueries projects;
    private final RewardQueries rewards;
    private final SeatListService halls;
    private final Clock clock;
    private final Map<UUID, Known> known = Caffeine.newBuilder()
            .expireAfterAccess(Duration.ofSeconds(10))
            .maximumWeight(LARGEST_VIEWS * MOST_REWARDS_AND_OPTIONS)
            .weigher((UUID id, Known each) -> Math.min(
                    MOST_REWARDS_AND_OPTIONS,
                    each.offer().rewards().stream()
                            .mapToInt(reward -> 1 + reward.options().size())
                            .sum()))
            .<UUID, Known>build()
            .asMap();

    CampaignViewCache(ProjectQueries projects, RewardQueries rewards, SeatListService halls, Clock clock) {
        this.halls = halls;
        this.projects = projects;
        this.rewards = rewards;
        this.clock = clock;
    }

    CampaignView of(UUID projectId) {
        return requireNonNull(of(Set.of(projectId)).get(projectId));
    }

    /** The stamp and the time are taken before the offer, so a change in between is seen next time. */
    Map<UUID, CampaignView> of(Set<UUID> projectIds) {
        Instant now = clock.instant();
        Map<UUID, CampaignView> offers = new HashMap<>();
        projects.stamps(projectIds).forEach((projectId, stamp) -> {
            Known current = known.get(projectId);
            if (current == null || !current.stamp().equals(stamp) || !now.isBefore(current.until())) {
                current = read(projectId, stamp, now);
                known.put(projectId, current);
            }
            offers.put(projectId, current.offer());
        });
        return offers;
    }

    private Known read(UUID projectId, String stamp, Instant now) {
        List<RewardView> offered = rewards.offered(projectId, PageSize.MAX);
        CampaignView offer = new CampaignView(projects.heading(projectId), offered, halls.layouts(offered));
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
