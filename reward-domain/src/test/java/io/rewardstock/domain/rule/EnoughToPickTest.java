package io.rewardstock.domain.rule;

import static org.assertj.core.api.Assertions.assertThat;

import io.rewardstock.domain.support.Backer;
import io.rewardstock.domain.support.Sale;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;

class EnoughToPickTest extends Sale {
    private final UUID hall = theatre();

    @Test
    void ticketTypesOfOneCategoryShareItsSeatsAndSitTogether() {
        backer().holding(tickets(hall, 0, "A-3"));
        assertThat(available(hall)).containsExactly(10L, 5L, 5L, 5L);

        assertThat(backer().reserves(option(hall, 0, 3), option(hall, 1, 3))).isEqualTo("OUT_OF_STOCK");
        assertThat(refusal.detail()).endsWith("has 5 seats to pick from in category R, and this needs 6");
        assertThat(backer().holding(option(hall, 0, 2), option(hall, 2, 1), option(hall, 1, 1))
                        .seats())
                .containsExactly("A-4", "A-5", "B-3", "A-6");
    }

    @Test
    void anAccessibleSeatIsHadOnlyByName() {
        backer().holding(option(hall, 2, 5));

        assertThat(backer().reserves(option(hall, 2, 1))).isEqualTo("OUT_OF_STOCK");
        assertThat(backer().reserves(ticketsOrNearest(hall, 2, "B-5"))).isEqualTo("OUT_OF_STOCK");
        assertThat(backer().reserves(ticketsOrNearest(hall, 2, "B-6"))).isEqualTo("PENDING");
    }

    @Test
    void theNearestSeatIsOfTheSameCategory() {
        backer().holding(tickets(hall, 0, "A-1", "A-2", "A-3", "A-4", "A-5"));

        assertThat(backer().holding(ticketsOrNearest(hall, 1, "A-1")).seats()).containsExactly("A-6");
    }

    @Test
    void aReservationsOwnSeatsCountOnlyIfTheyCouldBePicked() {
        Backer backer = backer().holding(tickets(hall, 2, "B-5", "B-6"));

        assertThat(backer.changesTo(option(hall, 2, 7))).isEqualTo("OUT_OF_STOCK");
        assertThat(backer.changesTo(tickets(hall, 2, "B-1"), option(hall, 2, 5)))
                .isEqualTo("OUT_OF_STOCK");
        assertThat(backer.changesTo(option(hall, 2, 5), tickets(hall, 2, "B-6")))
                .isEqualTo("PENDING");
    }

    @Test
    void aPartyWaitsForItsCategoryWhileOthersPass() {
        Backer first = backer().holding(option(hall, 0, 4));
        block(hall, "A-6");
        room(hall, 0, null);
        Backer dear = backer().waiting(option(hall, 1, 2));
        Backer cheap = backer().waiting(option(hall, 2, 2));
        room(hall, 9, null);

        assertThat(admit(hall)).isEqualTo(1);
        assertThat(List.of(dear.status(), cheap.status())).containsExactly("WAITING", "PENDING");
        assertThat(dear.turn().soldOut()).isFalse();
        first.paid();
        assertThat(dear.turn().soldOut()).isTrue();
        unblock(hall, "A-6");
        admit(hall);
        assertThat(dear.seats()).containsExactly("A-5", "A-6");
    }
}
