package io.rewardstock.domain.command.sales;

import io.rewardstock.domain.command.projects.Endings;
import io.rewardstock.domain.refusal.Outcome;
import io.rewardstock.domain.refusal.Refusal;
import io.rewardstock.domain.reservation.Reservation;
import io.rewardstock.domain.stock.FundingCommand;
import io.rewardstock.domain.stock.WorkingSet;
import java.time.Instant;

/** A command on a reservation that must exist. Any ending that has not reached the reservation yet is applied first. */
public interface ReservationCommand extends FundingCommand<Reservation> {

    Outcome<Reservation> decideOn(Reservation stored, WorkingSet set, Instant now);

    @Override
    default Outcome<Reservation> decide(WorkingSet set, Instant now) {
        Reservation stored = Endings.settled(set, fundingId(), now);
        return stored == null ? Refusal.reservationNotFound(fundingId()).outcome() : decideOn(stored, set, now);
    }
}
