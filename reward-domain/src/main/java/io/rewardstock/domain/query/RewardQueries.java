package io.rewardstock.domain.query;

import io.rewardstock.domain.access.ProjectScope;
import io.rewardstock.domain.catalog.Edit;
import io.rewardstock.domain.catalog.RewardView;
import io.rewardstock.domain.refusal.Outcome;
import io.rewardstock.domain.reservation.ReservedItem;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

public interface RewardQueries {

    Outcome<RewardView> find(ProjectScope scope, UUID rewardId);

    Page<RewardView> list(ProjectScope scope, @Nullable String after, int limit);

    /** What a page shows: a project's first rewards, with nothing counted for those that were cancelled. */
    List<RewardView> offered(UUID projectId, int limit);

    /** Oldest first. */
    Outcome<Page<Edit>> history(ProjectScope scope, UUID rewardId, @Nullable String after, int limit);

    /** By reward, those of these items' seats that are accessible. */
    Map<UUID, List<String>> accessibleSeats(List<ReservedItem> items);

    long waitingInAllRooms();
}
