package io.rewardstock.infra.redis;

import io.rewardstock.domain.port.CommitListener;
import io.rewardstock.domain.reservation.EventType;
import io.rewardstock.domain.reservation.Item;
import io.rewardstock.domain.reservation.Reservation;
import io.rewardstock.domain.reservation.Transition;
import io.rewardstock.domain.seat.SeatChange;
import io.rewardstock.domain.seat.SeatStatus;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** Drops the claims on seats that came free. It runs with the gate off too, since another node's gate may be on. */
public final class ClaimRelease implements CommitListener {
    private final SeatClaims claims;
    private final boolean beforeAnswering;

    /** With {@code beforeAnswering}, a caller who frees a seat and asks for it again finds no claim in the way. */
    public ClaimRelease(SeatClaims claims, boolean beforeAnswering) {
        this.claims = claims;
        this.beforeAnswering = beforeAnswering;
    }

    @Override
    public void committed(List<Transition> transitions) {
        List<SeatClaims.Release> releases = new ArrayList<>();
        for (Transition step : transitions) {
            Reservation before = step.before();
            if (before == null || step.type() == EventType.TRANSFERRED) {
                continue;
            }
            for (SeatChange change : SeatChange.of(step)) {
                if (change.status() == SeatStatus.FREE) {
                    releases.add(new SeatClaims.Release(change.rewardId(), change.seat(), null, false));
                }
            }
            if (!step.after().status().ownsStock()) {
                for (Item item : before.queuedItems()) {
                    item.seats()
                            .forEach(seat -> releases.add(new SeatClaims.Release(
                                    item.rewardId(), seat, step.after().fundingId(), false)));
                }
            }
        }
        CompletableFuture<Long> released = claims.release(releases);
        if (beforeAnswering) {
            released.join();
        }
    }
}
