package io.rewardstock.api.backer;

import static java.util.stream.Collectors.toSet;

import io.rewardstock.domain.catalog.RewardView;
import io.rewardstock.domain.query.ProjectQueries;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;

/**
 * What a project offers, which is the same for all of its backers.
 *
 * @param layouts by hall, a value that changes with its plan and its blocks. A page then loads its seats again
 */
record CampaignView(ProjectQueries.Heading project, List<RewardView> rewards, Map<UUID, String> layouts) {

    Set<UUID> rewardIds() {
        return rewards.stream().map(RewardView::rewardId).collect(toSet());
    }
}
