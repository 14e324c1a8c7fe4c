package io.rewardstock.api.seat.plan;

import io.rewardstock.domain.refusal.Code;
import io.rewardstock.domain.refusal.RefusalException;
import io.rewardstock.domain.seat.Seat;
import io.rewardstock.domain.seat.SeatPlan;

/** Counts seats as they are made. One line of a file can stand for any number, so the file's size bounds nothing. */
final class PlanSize {
    private int seats;
    private long textBytes;

    /** Throws a refusal once the plan is past a limit. */
    void add(Table.Line line, Seat seat) {
        textBytes += seat.textBytes();
        if (++seats > SeatPlan.MAX_SEATS) {
            throw past(SeatPlan.MAX_SEATS + " seats", line);
        }
        if (textBytes > SeatPlan.MAX_TEXT_BYTES) {
            throw past((SeatPlan.MAX_TEXT_BYTES >> 20) + " MiB in all its seats' labels and categories", line);
        }
    }

    private static RefusalException past(String limit, Table.Line line) {
        return new RefusalException(Code.TOO_LARGE.because(
                "A plan may have at most " + limit + ", and " + line.where().get() + " goes past that"));
    }
}
