package io.rewardstock.infra.redis;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import io.rewardstock.domain.access.ProjectScope;
import io.rewardstock.domain.cart.Cart;
import io.rewardstock.domain.catalog.Catalog;
import io.rewardstock.domain.command.sales.NewReservation;
import io.rewardstock.domain.port.LostRaceException;
import io.rewardstock.domain.reservation.Item;
import io.rewardstock.domain.reservation.Reservation;
import io.rewardstock.domain.reward.Reward;
import io.rewardstock.domain.rule.CartOperation;
import io.rewardstock.domain.rule.Rules;
import io.rewardstock.domain.stock.WorkingSet;
import io.rewardstock.infra.postgres.read.CatalogReader;
import io.rewardstock.infra.postgres.rows.SeatPlans;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.springframework.stereotype.Component;

/**
 * Whether a request's rewards, options and seats exist and fit together, by rewards that may be two seconds old. Those
 * refusals come before {@code SEAT_TAKEN}, so the gate passes such a request on.
 */
@Component
public class RequestPrecheck {
    private final SeatPlans plans;
    private final LoadingCache<UUID, Optional<Reward>> rewards;

    RequestPrecheck(CatalogReader catalogs, SeatPlans plans) {
        this.plans = plans;
        this.rewards = Caffeine.newBuilder()
                .maximumSize(1_000)
                .expireAfterWrite(Duration.ofSeconds(2))
                .build(id -> Optional.ofNullable(
                        catalogs.read(ProjectScope.ALL, List.of(id)).reward(id)));
    }

    boolean passes(NewReservation request) {
        Set<UUID> ids = Item.rewardIds(request.items());
        Map<UUID, Reward> found = new HashMap<>();
        ids.forEach(id -> rewards.get(id).ifPresent(reward -> found.put(id, reward)));
        if (found.values().stream().map(Reward::projectId).distinct().count() > 1) {
            // Their currencies are not known here.
            return false;
        }
        // These rules read no clock.
        Reservation.Origin origin = new Reservation.Origin(request.fundingId(), request.caller(), null, Instant.EPOCH);
        try {
            return Rules.check(
                            CartOperation.QUEUEING,
                            Cart.starting(
                                    new WorkingSet(new Catalog(ids, found, plans)),
                                    origin,
                                    request.items(),
                                    Instant.EPOCH))
                    .isEmpty();
        } catch (LostRaceException planReplaced) {
            return false;
        }
    }
}
