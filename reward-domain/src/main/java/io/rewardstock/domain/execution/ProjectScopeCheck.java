package io.rewardstock.domain.execution;

import io.rewardstock.domain.access.ProjectScope;
import io.rewardstock.domain.catalog.Catalog;
import io.rewardstock.domain.pool.Pool;
import io.rewardstock.domain.refusal.Refusal;
import io.rewardstock.domain.reservation.Reservation;
import io.rewardstock.domain.reservation.ReservedItem;
import io.rewardstock.domain.reward.Reward;
import io.rewardstock.domain.stock.Needs;
import io.rewardstock.domain.stock.WorkingSet;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;

/**
 * Checked before every command: what it names must be within its actor's projects, and not in a project that is being
 * deleted.
 */
final class ProjectScopeCheck {
    private ProjectScopeCheck() {}

    static Optional<Refusal> check(ProjectScope scope, Needs needs, WorkingSet set) {
        Catalog catalog = set.catalog();
        boolean ownItemsOnly = needs.extras().contains(Needs.Extra.OWN_ITEMS_ONLY);
        for (UUID fundingId : needs.reservations()) {
            Reservation stored = set.reservation(fundingId);
            Optional<Refusal> refusal = stored == null || needs.extras().contains(Needs.Extra.EVEN_IF_DELETED)
                    ? Optional.empty()
                    : check(scope, stored, catalog, ownItemsOnly);
            if (refusal.isPresent()) {
                return refusal;
            }
        }
        return !scope.bound() || ownItemsOnly
                ? Optional.empty()
                : Refusal.firstOf(
                        Stream.of(
                                        needs.rewards().stream()
                                                .map(catalog::rewardEvenIfDeleted)
                                                .filter(Objects::nonNull)
                                                .map(Reward::projectId),
                                        needs.edits().pools().stream()
                                                .map(catalog::poolEvenIfDeleted)
                                                .filter(Objects::nonNull)
                                                .map(Pool::projectId),
                                        needs.edits().projects().stream())
                                .flatMap(ids -> ids)
                                .toList(),
                        scope::check);
    }

    private static Optional<Refusal> check(
            ProjectScope scope, Reservation stored, Catalog catalog, boolean ownItemsOnly) {
        int covered = 0;
        for (ReservedItem item : stored.items()) {
            Reward reward = catalog.seen(item.rewardId());
            if (reward == null || reward.projectDeleted()) {
                return Refusal.reservationNotFound(stored.fundingId()).found();
            }
            covered += scope.covers(reward.projectId()) ? 1 : 0;
        }
        return !scope.bound()
                        || (covered > 0
                                && (ownItemsOnly || covered == stored.items().size()))
                ? Optional.empty()
                : ProjectScope.outside().found();
    }
}
