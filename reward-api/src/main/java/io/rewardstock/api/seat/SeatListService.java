package io.rewardstock.api.seat;

import static java.util.concurrent.CompletableFuture.completedFuture;
import static java.util.stream.Collectors.toMap;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.rewardstock.api.http.CompressedBody;
import io.rewardstock.api.seat.plan.PlanFile;
import io.rewardstock.domain.access.ProjectScope;
import io.rewardstock.domain.catalog.RewardView;
import io.rewardstock.domain.command.terms.LoadSeatPlan;
import io.rewardstock.domain.query.EventFeed;
import io.rewardstock.domain.query.ReadExecutor;
import io.rewardstock.domain.query.RewardQueries;
import io.rewardstock.domain.query.SeatQueries;
import io.rewardstock.domain.refusal.Outcome;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.annotation.Qualifier;
import org.springframework.stereotype.Component;
import tools.jackson.databind.json.JsonMapper;

/** Every seat of a hall, packed. Pages share a reading of it for a moment, and catch up from the live stream. */
@Component
public class SeatListService {
    /** {@code position} is where the live stream must start so that no later change is missed. */
    public record Hall(long position, List<SeatQueries.SeatView> seats) {}

    record Seats(List<SeatQueries.SeatView> seats) {}

    /** {@code roles} has the header that was taken for each role, and {@code ignored} the other headers. */
    record DryRun(List<SeatQueries.SeatView> seats, Map<String, String> roles, List<String> ignored) {}

    private record Layout(UUID rewardId, @Nullable String fingerprint) {}

    private record Revision(UUID rewardId, int revision) {}

    private final ReadExecutor reads;
    private final ReadExecutor bulkhead;
    private final RewardQueries rewards;
    private final SeatQueries seats;
    private final EventFeed feed;
    private final JsonMapper json;
    private final Cache<Revision, String> layouts =
            Caffeine.newBuilder().maximumSize(20_000).build();

    private final Cache<Layout, CompletableFuture<Outcome<CompressedBody>>> shared = Caffeine.newBuilder()
            .maximumSize(16)
            .expireAfterWrite(Duration.ofSeconds(2))
            .build();

    SeatListService(
            ReadExecutor reads,
            @Qualifier("hallBulkhead") ReadExecutor bulkhead,
            RewardQueries rewards,
            SeatQueries seats,
            EventFeed feed,
            JsonMapper json) {
        this.reads = reads;
        this.bulkhead = bulkhead;
        this.rewards = rewards;
        this.seats = seats;
        this.feed = feed;
        this.json = json;
    }

    CompletableFuture<Outcome<CompressedBody>> current(ProjectScope scope, UUID rewardId) {
        return pack(scope, rewardId, Seats::new);
    }

    /** On the caller's thread. */
    Outcome<CompressedBody> dryRun(
            ProjectScope scope, LoadSeatPlan load, @Nullable Integer expectedRevision, PlanFile file) {
        return seats.seatsAfter(scope, load, expectedRevision)
                .map(all -> CompressedBody.of(json, new DryRun(all, file.roles(), file.ignored())));
    }

    /** For each hall among these, a value that changes with its plan and its blocks. Only an edit can change it. */
    public Map<UUID, String> layouts(List<RewardView> rewards) {
        return rewards.stream()
                .filter(reward -> reward.seatPlanId() != null)
                .collect(toMap(
                        RewardView::rewardId,
                        reward -> layouts.get(
                                new Revision(reward.rewardId(), reward.revision()),
                                same -> seats.layout(reward.rewardId()))));
    }

    /** The position is read before the seats: replaying a change that they already show does no harm, and missing one would. */
    public CompletableFuture<Outcome<CompressedBody>> forPage(UUID rewardId, UUID projectId, ProjectScope share) {
        ProjectScope project = ProjectScope.ALL.narrowedTo(projectId);
        return reads.submit(
                        share,
                        () -> rewards.find(project, rewardId)
                                .map(reward -> Map.entry(
                                        new Layout(
                                                rewardId,
                                                layouts(List.of(reward)).get(rewardId)),
                                        feed.head())))
                .thenCompose(found -> found.either(
                        state -> shared.get(
                                state.getKey(),
                                same -> pack(project, rewardId, all -> new Hall(state.getValue(), all))),
                        refusal -> completedFuture(refusal.outcome())));
    }

    private CompletableFuture<Outcome<CompressedBody>> pack(
            ProjectScope scope, UUID rewardId, Function<List<SeatQueries.SeatView>, Object> body) {
        return bulkhead.submit(
                scope, () -> seats.seats(scope, rewardId).map(all -> CompressedBody.of(json, body.apply(all))));
    }
}
