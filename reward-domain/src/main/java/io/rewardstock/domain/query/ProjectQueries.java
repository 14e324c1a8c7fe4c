package io.rewardstock.domain.query;

import io.rewardstock.domain.access.ProjectScope;
import io.rewardstock.domain.pool.PoolView;
import io.rewardstock.domain.project.Ending;
import io.rewardstock.domain.refusal.Outcome;
import java.time.Instant;
import java.util.Collection;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

public interface ProjectQueries {
    record ProjectView(
            UUID projectId,
            @Nullable String name,
            String currency,
            @Nullable EndingView ending,
            int revision) {}

    /**
     * @param remaining the reservations that the ending has not reached yet
     * @param skipped those that keep redeemed units of the project, or for {@code FUNDED} those that have another project's items too
     */
    record EndingView(
            Ending.Outcome outcome,
            @Nullable Instant payBy,
            Instant at,
            boolean refundRedeemed,
            long remaining,
            long skipped) {}

    /** What a page shows of a project, which takes no counting. */
    record Heading(
            @Nullable String name,
            String currency,
            int currencyDigits,
            @Nullable Ending ending,
            Map<UUID, PoolHeading> pools) {}

    record PoolHeading(String name, @Nullable Integer purchaseLimitPerPerson) {}

    Outcome<ProjectView> find(ProjectScope scope, UUID projectId);

    /** Also for a project that does not exist yet. */
    Heading heading(UUID projectId);

    /** For each project, a value that changes whenever its heading or any of its rewards or pools does. */
    Map<UUID, String> stamps(Collection<UUID> projectIds);

    Page<ProjectView> list(ProjectScope scope, @Nullable String after, int limit);

    Outcome<PoolView> pool(ProjectScope scope, UUID poolId);

    Page<PoolView> pools(ProjectScope scope, @Nullable String after, int limit);
}
