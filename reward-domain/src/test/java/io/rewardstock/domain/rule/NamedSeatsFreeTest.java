package io.rewardstock.domain.rule;

import static org.assertj.core.api.Assertions.assertThat;

import io.rewardstock.domain.refusal.Refusal;
import io.rewardstock.domain.support.Backer;
import io.rewardstock.domain.support.Sale;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;

class NamedSeatsFreeTest extends Sale {
    private final UUID hall = hall("A", 5);

    @Test
    void aTakenSeatIsNamedAndNothingIsTaken() {
        backer().holding(seats(hall, "A-1", "A-3"));

        assertThat(backer().reserves(seats(hall, "A-1", "A-2"), seats(hall, "A-3")))
                .isEqualTo("SEAT_TAKEN");
        assertThat(refusal.takenSeats()).containsExactly("A-1", "A-3");
        assertThat(backer().reserves(seats(hall, "A-2"))).isEqualTo("PENDING");
    }

    @Test
    void onesOwnSeatsCountAsFreeOnlyInTheirOwnHall() {
        UUID other = hall("A", 5);
        Backer mover = backer().holding(seats(hall, "A-1"));
        backer().holding(seats(other, "A-1"));

        assertThat(mover.changesTo(seats(other, "A-1"))).isEqualTo("SEAT_TAKEN");
        assertThat(mover.changesTo(seats(hall, "A-1", "A-2"))).isEqualTo("PENDING");
    }

    @Test
    void theSeatsThatAreNamedAreOfOneHall() {
        UUID other = hall("A", 5);
        backer().holding(seats(other, "A-1"), seats(hall, "A-2"));

        backer().reserves(seats(hall, "A-1"), seats(other, "A-1"), seats(hall, "A-2"));
        assertThat(refusal.fact()).isEqualTo(new Refusal.TakenSeats(other, List.of("A-1"), List.of()));
    }
}
