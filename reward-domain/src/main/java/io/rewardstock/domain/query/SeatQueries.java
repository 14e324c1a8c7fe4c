package io.rewardstock.domain.query;

import io.rewardstock.domain.access.ProjectScope;
import io.rewardstock.domain.command.terms.LoadSeatPlan;
import io.rewardstock.domain.refusal.Outcome;
import io.rewardstock.domain.seat.Seat;
import io.rewardstock.domain.seat.SeatStatus;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

public interface SeatQueries {
    /** {@code category}, {@code x} and {@code y} are null where the plan has none. */
    record SeatView(
            String seat,
            @Nullable String section,
            String row,
            String number,
            int position,
            SeatStatus status,
            @Nullable String category,
            boolean blocked,
            boolean accessible,
            @Nullable Double x,
            @Nullable Double y) {
        public static SeatView of(Seat seat, SeatStatus status, boolean blocked) {
            Seat.Traits traits = seat.traits();
            return new SeatView(
                    seat.label(),
                    seat.section().isEmpty() ? null : seat.section(),
                    seat.row(),
                    seat.number(),
                    seat.position(),
                    blocked && status == SeatStatus.FREE ? SeatStatus.BLOCKED : status,
                    traits.category(),
                    blocked,
                    traits.accessible(),
                    traits.x(),
                    traits.y());
        }
    }

    /** In plan order; empty for a reward that has no plan. */
    Outcome<List<SeatView>> seats(ProjectScope scope, UUID rewardId);

    /** A value that changes with the hall's plan and its blocks, and with nothing else. */
    String layout(UUID rewardId);

    /** What {@link #seats} would answer after loading, or why loading would be refused. */
    Outcome<List<SeatView>> seatsAfter(ProjectScope scope, LoadSeatPlan load, @Nullable Integer expectedRevision);
}
