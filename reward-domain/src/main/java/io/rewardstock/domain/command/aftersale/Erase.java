package io.rewardstock.domain.command.aftersale;

import io.rewardstock.domain.refusal.Code;
import io.rewardstock.domain.refusal.Outcome;
import io.rewardstock.domain.refusal.Refusal;
import io.rewardstock.domain.reservation.Reservation;
import io.rewardstock.domain.reservation.Status;
import io.rewardstock.domain.stock.Command;
import io.rewardstock.domain.stock.Needs;
import io.rewardstock.domain.stock.WorkingSet;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;

/** Replaces a person's id in some of their reservations, and returns how many. It adds no step and no event. */
public record Erase(UUID userId, Set<UUID> fundingIds) implements Command<Integer> {
    public static Optional<Refusal> checkNoneOpen(long open) {
        return open == 0
                ? Optional.empty()
                : Code.STOCK_IN_USE.found("This person has " + open
                        + " pending, waiting or queued reservation(s); restore or confirm those first");
    }

    @Override
    public Needs needs() {
        return new Needs(
                Set.of(),
                fundingIds,
                Set.of(Needs.Extra.REWARDS, Needs.Extra.EVEN_IF_DELETED),
                Set.of(),
                Needs.ForRoomsAndPages.NONE,
                Needs.ForEdits.NONE);
    }

    /** No sale may follow it in its transaction, since that would still see the old id. */
    @Override
    public boolean editsTerms() {
        return true;
    }

    @Override
    public Outcome<Integer> decide(WorkingSet set, Instant now) {
        List<Reservation> naming = fundingIds.stream()
                .map(set::reservation)
                .filter(Objects::nonNull)
                .toList();
        Optional<Refusal> refusal = checkNoneOpen(naming.stream()
                .filter(stored -> stored.userId().equals(userId)
                        && (stored.status() == Status.PENDING || stored.status().undecided()))
                .count());
        if (refusal.isPresent()) {
            return refusal.get().outcome();
        }
        set.erase(userId, naming);
        return Outcome.of(naming.size());
    }
}
