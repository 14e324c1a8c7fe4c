package io.rewardstock.domain.command.terms;

import static org.assertj.core.api.Assertions.assertThat;

import io.rewardstock.domain.catalog.Edit;
import io.rewardstock.domain.support.Sale;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;

class LoadSeatPlanTest extends Sale {
    @Test
    void loadingAgainKeepsWhoHasWhichSeat() {
        UUID hall = hall("AB", 2);
        backer().holding(seats(hall, "B-1"));

        assertThat(loadPlan(hall, "A", 2)).isEqualTo("STOCK_IN_USE");
        assertThat(refusal.detail()).endsWith("1 taken seat(s): B-1");
        assertThat(loadPlan(hall, "BCD", 2)).isEqualTo("OK");
        assertThat(stock(hall)).isEqualTo("5/1/0");
        assertThat(backer().holding(units(hall, 2)).seats()).containsExactly("C-1", "C-2");
        assertThat(edit(hall, terms -> terms.total = 9L)).isEqualTo("INVALID_REQUEST");
    }

    @Test
    void aFirstPlanNeedsARewardWithNothingOut() {
        UUID record = reward(5);
        backer().holding(units(record, 1));

        assertThat(loadPlan(record, "A", 2)).isEqualTo("STOCK_IN_USE");
    }

    @Test
    void aTakenSeatThatChangesItsCategoryShowsInTheHistory() {
        UUID hall = theatre();
        backer().holding(tickets(hall, 0, "A-1"));
        loadCategories(hall, "R", "S", null);
        loadCategories(hall, "S", "R", null);

        assertThat(memory.edits.get(hall))
                .flatMap(Edit::changes)
                .filteredOn(change -> change.field().equals("seatCategories"))
                .containsExactly(new Edit.FieldChange("seatCategories", Map.of("A-1", "R"), Map.of("A-1", "S")));
    }
}
