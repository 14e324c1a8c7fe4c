package io.rewardstock.domain.rule;

import static org.assertj.core.api.Assertions.assertThat;

import io.rewardstock.domain.command.terms.AddOption;
import io.rewardstock.domain.support.Backer;
import io.rewardstock.domain.support.Sale;
import io.rewardstock.domain.support.Terms;
import java.util.UUID;
import org.junit.jupiter.api.Test;

class SeatsInCategoryTest extends Sale {
    private final UUID hall = theatre();

    @Test
    void aCheapTicketDoesNotBuyADearSeat() {
        assertThat(backer().reserves(tickets(hall, 2, "A-1"))).isEqualTo("WRONG_CATEGORY");
        assertThat(refusal.detail()).contains("A-1 is in category R", "for category S");
        assertThat(backer().reserves(ticketsOrNearest(hall, 2, "A-1"))).isEqualTo("WRONG_CATEGORY");
        assertThat(backer().queues(tickets(hall, 2, "A-1"))).isEqualTo("WRONG_CATEGORY");
        assertThat(backer().reserves(tickets(hall, 1, "A-1"), tickets(hall, 2, "B-1")))
                .isEqualTo("PENDING");
    }

    @Test
    void aSeatStaysUnderItsOptionWhenItsCategoryChanges() {
        Backer backer = backer().holding(tickets(hall, 0, "A-1"));
        loadCategories(hall, "S", "R", null);

        assertThat(backer.changesTo(tickets(hall, 0, "A-1", "B-1"))).isEqualTo("PENDING");
        assertThat(backer.changesTo(tickets(hall, 1, "A-1"))).isEqualTo("WRONG_CATEGORY");
        assertThat(backer.expired().confirms()).isEqualTo("CONFIRMED");
    }

    @Test
    void aTicketTypeMustBeNamedWhateverTheRewardSays() {
        edit(hall, terms -> terms.optionRequired = false);

        assertThat(backer().reserves(seats(hall, "A-1"))).isEqualTo("OPTION_REQUIRED");
        assertThat(view(hall).terms().optionRequired()).isTrue();
    }

    @Test
    void optionsWithNoCategoryTakeAnySeat() {
        UUID open = hall("A", 3);
        run(new AddOption(open, null, Terms.option("Adult", 0, null)));
        run(new AddOption(open, null, Terms.option("Child", 0, 1)));

        assertThat(backer().reserves(option(open, 1, 2))).isEqualTo("OUT_OF_STOCK");
        assertThat(backer().holding(option(open, 0, 2), option(open, 1, 1)).seats())
                .containsExactly("A-1", "A-2", "A-3");
    }
}
