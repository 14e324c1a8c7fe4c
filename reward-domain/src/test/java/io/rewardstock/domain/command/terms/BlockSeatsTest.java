package io.rewardstock.domain.command.terms;

import static org.assertj.core.api.Assertions.assertThat;

import io.rewardstock.domain.catalog.RewardView;
import io.rewardstock.domain.refusal.Refusal;
import io.rewardstock.domain.reservation.Bypass;
import io.rewardstock.domain.support.Backer;
import io.rewardstock.domain.support.Sale;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;

class BlockSeatsTest extends Sale {
    private final UUID hall = hall("A", 3);

    @Test
    void aBlockedSeatIsNeverPickedAndOnlyStaffMayNameIt() {
        block(hall, "A-1", "A-2");
        assertThat(stock(hall)).isEqualTo("1/0/0");

        assertThat(backer().reservesAsStaff(units(hall, 2), Bypass.BLOCKED_SEATS))
                .isEqualTo("OUT_OF_STOCK");
        assertThat(backer().reserves(seats(hall, "A-1"))).isEqualTo("SEAT_TAKEN");
        assertThat(refusal.fact()).isEqualTo(new Refusal.TakenSeats(hall, List.of("A-1"), List.of("A-1")));
        assertThat(backer().holding(seatsOrNearest(hall, "A-1")).seats()).containsExactly("A-3");
        assertThat(backer().reservesAsStaff(seats(hall, "A-1"), Bypass.BLOCKED_SEATS))
                .isEqualTo("PENDING");
        assertThat(backer().reservesAsStaff(seats(hall, "A-1"), Bypass.BLOCKED_SEATS))
                .isEqualTo("SEAT_TAKEN");
        assertThat(view(hall).status()).isEqualTo(RewardView.SaleStatus.SOLD_OUT);
    }

    @Test
    void aTakenSeatStaysItsOwnersAndIsNotSoldAgain() {
        Backer owner = backer().holding(seats(hall, "A-1"));
        block(hall, "A-1");

        assertThat(owner.changesTo(seats(hall, "A-1", "A-2"))).isEqualTo("PENDING");
        assertThat(owner.expired().confirms()).isEqualTo("RESERVATION_EXPIRED");
        assertThat(stock(hall)).isEqualTo("2/0/0");
        unblock(hall, "A-1");
        assertThat(owner.confirms()).isEqualTo("CONFIRMED");
    }

    @Test
    void aBlockedSeatCannotMoveToAnotherTicketType() {
        UUID theatre = theatre();
        Backer owner = backer().holding(tickets(theatre, 0, "A-1"));
        block(theatre, "A-1");

        assertThat(owner.changesTo(tickets(theatre, 1, "A-1"))).isEqualTo("SEAT_TAKEN");
    }

    @Test
    void anUnknownSeatBlocksNothingAndARepeatIsNoEdit() {
        int revision = view(hall).revision();

        assertThat(block(hall, "A-1", "Z-9")).isEqualTo("SEAT_NOT_FOUND");
        assertThat(block(reward(1), "A-1")).isEqualTo("SEAT_NOT_FOUND");
        assertThat(stock(hall)).isEqualTo("3/0/0");
        block(hall, "A-1");
        block(hall, "A-1");
        assertThat(view(hall).revision()).isEqualTo(revision + 1);
    }

    @Test
    void aPlanKeepsTheBlocksUnlessItHasItsOwn() {
        block(hall, "A-1", "A-3");

        loadPlan(hall, "BA", 2);
        assertThat(backer().reserves(seats(hall, "A-1"))).isEqualTo("SEAT_TAKEN");
        assertThat(stock(hall)).isEqualTo("3/0/0");
        loadCategories(hall, "R", "R", List.of("A-2"));
        assertThat(backer().reserves(seats(hall, "A-2"))).isEqualTo("SEAT_TAKEN");
        assertThat(backer().reserves(seats(hall, "A-1"))).isEqualTo("PENDING");
    }
}
