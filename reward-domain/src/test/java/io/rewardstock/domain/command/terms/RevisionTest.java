package io.rewardstock.domain.command.terms;

import static java.util.UUID.randomUUID;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.rewardstock.domain.catalog.Edit;
import io.rewardstock.domain.command.projects.DescribeProject;
import io.rewardstock.domain.command.projects.EndProject;
import io.rewardstock.domain.pool.PoolTerms;
import io.rewardstock.domain.project.Ending;
import io.rewardstock.domain.refusal.Outcome;
import io.rewardstock.domain.support.Sale;
import io.rewardstock.domain.support.Terms;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;

class RevisionTest extends Sale {
    private final UUID record = reward(5);

    @Test
    void editsRaiseItAndSalesAndEditsThatChangeNothingDoNot() {
        backer().holding(units(record, 1));
        edit(record, terms -> {});

        assertThat(run(editOf(record, terms -> terms.price = 1).expecting(1))).isEqualTo("OK");
        assertThat(run(editOf(record, terms -> terms.price = 2).expecting(1))).isEqualTo("REWARD_CHANGED");
        assertThat(memory.edits.get(record))
                .containsExactly(new Edit(now, "system", 2, List.of(new Edit.FieldChange("price", 100L, 1L))));
    }

    @Test
    void theHistoryNamesOptionsRoomsAndPlans() {
        UUID hall = hall("A", 2);
        run(new AddOption(record, null, Terms.option("M", 0, 1)));
        String option = "options." + optionId(record, 0);
        editOption(record, 0, Terms.option("L", 0, 1));
        room(record, 3, null);

        assertThat(fields(record).subList(1, 3)).containsExactly(option + ".name", "waitingRoom.maxActive");
        assertThat(fields(hall)).containsExactly("totalQuantity seatPlanId");
        assertThat(view(record).revision()).isEqualTo(4);
    }

    @Test
    void aPoolHasOneToo() {
        UUID pool = pool(5, null);
        backer().holding(units(drawing(Terms.draw(pool, 1)), 1));
        editPool(pool, 5, null);
        EditPool raise = new EditPool(pool, old -> Outcome.of(new PoolTerms("Pressing", 9L, null)), 1);

        assertThat(together(raise, raise, new DeletePool(pool, 1)))
                .containsExactly("OK", "REWARD_CHANGED", "REWARD_CHANGED");
    }

    @Test
    void soHasAProjectFromItsFirstName() {
        UUID fresh = randomUUID();

        assertThat(together(
                        new DescribeProject(fresh, "Album", "USD", 0),
                        new DescribeProject(fresh, "Album", null, 1),
                        new DescribeProject(fresh, "Album", "KRW", 1),
                        new DescribeProject(fresh, "Single", null, 1),
                        new EndProject(fresh, Ending.Outcome.FAILED, null, 1, false),
                        new EndProject(fresh, Ending.Outcome.FAILED, null, 2, false),
                        new DescribeProject(fresh, "Single", null, 3),
                        new DescribeProject(fresh, "Album", null, 4)))
                .containsExactly("OK", "OK", "OK", "REWARD_CHANGED", "REWARD_CHANGED", "OK", "OK", "OK");
    }

    private List<String> fields(UUID reward) {
        return memory.edits.get(reward).stream()
                .map(edit ->
                        edit.changes().stream().map(Edit.FieldChange::field).collect(joining(" ")))
                .toList();
    }
}
