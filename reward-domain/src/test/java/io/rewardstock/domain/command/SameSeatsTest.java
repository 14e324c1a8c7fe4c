package io.rewardstock.domain.command;

import static org.assertj.core.api.Assertions.assertThat;

import io.rewardstock.domain.command.sales.Reserve;
import io.rewardstock.domain.reservation.Item;
import io.rewardstock.domain.support.Backer;
import io.rewardstock.domain.support.Sale;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import org.junit.jupiter.api.Test;

class SameSeatsTest extends Sale {

    private final UUID friday = hall("AB", 4);
    private final UUID saturday = hall("AB", 4);
    private final Backer fan = backer();

    private String season(Item... items) {
        return run(new Reserve(fan.fundingId(), fan.caller(), List.of(items), Set.of(), null, null, true));
    }

    @Test
    void thePartySitsTogetherOnTheBestSeatsThatAreFreeEveryNight() {
        backer().holding(seats(friday, "A-2"), seats(saturday, "A-3", "B-4"));
        block(saturday, "B-3");

        assertThat(season(units(friday, 2), units(reward(9), 5), units(saturday, 2)))
                .isEqualTo("PENDING");

        assertThat(fan.seats()).containsExactly("B-1", "B-2", "B-1", "B-2");
    }

    @Test
    void itIsSplitOnlyIfItMustBeAndRefusedIfTooFewAreFreeEverywhere() {
        backer().holding(seats(friday, "A-2", "B-1", "B-2"), seats(saturday, "A-3", "B-3", "B-4"));

        assertThat(season(units(friday, 3), units(saturday, 3))).isEqualTo("OUT_OF_STOCK");
        assertThat(season(units(friday, 2), units(saturday, 2))).isEqualTo("PENDING");
        assertThat(fan.seats()).containsExactly("A-1", "A-4", "A-1", "A-4");
    }

    @Test
    void theFirstHallRanksThemAndEachItemKeepsToItsCategory() {
        UUID reversed = hall("CBA", 2);

        season(units(reversed, 1), units(friday, 1));
        assertThat(fan.seats()).containsExactly("B-1", "B-1");

        fan.restores();
        UUID theatre = theatre();
        Backer other = backer();
        run(new Reserve(
                other.fundingId(),
                other.caller(),
                List.of(units(friday, 1), option(theatre, 2, 1)),
                Set.of(),
                null,
                null,
                true));
        assertThat(other.seats()).containsExactly("B-1", "B-1");
    }

    @Test
    void aSeatThatAnotherItemNamesIsLeftToIt() {
        season(units(friday, 2), units(saturday, 2), seats(saturday, "A-2"));

        assertThat(fan.seats()).containsExactly("A-3", "A-4", "A-3", "A-4", "A-2");
    }

    @Test
    void theItemsNeedDifferentHallsAndOneQuantity() {
        assertThat(List.of(season(units(friday, 1), units(friday, 1)), season(units(friday, 1), units(saturday, 2))))
                .containsOnly("INVALID_REQUEST");
    }

    @Test
    void aRepeatMustAskForTheSame() {
        Item[] nights = {units(friday, 1), units(saturday, 1)};

        assertThat(List.of(season(nights), season(nights), fan.reserves(nights)))
                .containsExactly("PENDING", "PENDING", "FUNDING_CONFLICT");
    }
}
