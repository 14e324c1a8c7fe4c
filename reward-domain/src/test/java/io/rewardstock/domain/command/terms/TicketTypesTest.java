package io.rewardstock.domain.command.terms;

import static org.assertj.core.api.Assertions.assertThat;

import io.rewardstock.domain.reward.OptionTerms;
import io.rewardstock.domain.support.Sale;
import io.rewardstock.domain.support.Terms;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;

class TicketTypesTest extends Sale {
    private final UUID hall = theatre();

    @Test
    void allOptionsHaveACategoryOrNoneHas() {
        assertThat(run(new AddOption(hall, null, Terms.option("Any seat", 0, null))))
                .isEqualTo("INVALID_REQUEST");
        assertThat(editOption(hall, 0, Terms.option("Any seat", 0, null))).isEqualTo("INVALID_REQUEST");
        assertThat(run(creation(
                        0,
                        terms -> terms.options.addAll(
                                List.of(Terms.option("Any seat", 0, null), OptionTerms.ticketType("Adult", 0, "R"))))))
                .isEqualTo("INVALID_REQUEST");
        assertThat(refusal.detail()).startsWith("options[1].category");
    }

    @Test
    void thePlanHasEveryCategory() {
        assertThat(run(new AddOption(hall, null, OptionTerms.ticketType("Adult", 0, "VIP"))))
                .isEqualTo("INVALID_REQUEST");
        assertThat(loadCategories(hall, "R", "R", null)).isEqualTo("INVALID_REQUEST");
        assertThat(refusal.detail()).contains("is S, and the seat plan has no seat of that category");
        assertThat(run(new AddOption(hall, null, OptionTerms.ticketType("Child", 0, " S "))))
                .isEqualTo("OK");
    }

    @Test
    void aNameIsUniqueWithinItsCategory() {
        assertThat(run(new AddOption(hall, null, OptionTerms.ticketType("child", 0, "R"))))
                .isEqualTo("INVALID_REQUEST");
        assertThat(editOption(hall, 2, OptionTerms.ticketType("Adult", 0, "R"))).isEqualTo("INVALID_REQUEST");
        assertThat(editOption(hall, 1, OptionTerms.ticketType("Child", 0, "S"))).isEqualTo("OK");
    }
}
