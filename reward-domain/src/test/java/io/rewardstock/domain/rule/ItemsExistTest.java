package io.rewardstock.domain.rule;

import static java.util.UUID.randomUUID;
import static org.assertj.core.api.Assertions.assertThat;

import io.rewardstock.domain.access.Caller;
import io.rewardstock.domain.command.terms.DeleteOption;
import io.rewardstock.domain.command.terms.DeleteReward;
import io.rewardstock.domain.reservation.Item;
import io.rewardstock.domain.support.Backer;
import io.rewardstock.domain.support.Sale;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;

class ItemsExistTest extends Sale {
    @Test
    void whatIsNamedMustExist() {
        UUID record = reward(5);
        UUID hall = hall("A", 2);

        assertThat(backer().reserves(units(record, 1), units(randomUUID(), 1))).isEqualTo("REWARD_NOT_FOUND");
        assertThat(backer().reserves(new Item(record, randomUUID(), 1, List.of(), false)))
                .isEqualTo("OPTION_NOT_FOUND");
        assertThat(backer().reserves(seats(hall, "Z-9"))).isEqualTo("SEAT_NOT_FOUND");
        assertThat(backer().reserves(seats(record, "A-1"))).isEqualTo("SEAT_NOT_FOUND");
        assertThat(backer().joins(units(randomUUID(), 1))).isEqualTo("REWARD_NOT_FOUND");
    }

    @Test
    void whatWasDeletedIsNotFound() {
        UUID record = reward(5);
        UUID shirt = shirt(5, 1, 1);
        Item small = option(shirt, 0, 1);
        run(new DeleteReward(record));
        run(new DeleteOption(shirt, small.optionId()));

        assertThat(backer().reserves(units(record, 1))).isEqualTo("REWARD_NOT_FOUND");
        assertThat(backer().reserves(small)).isEqualTo("OPTION_NOT_FOUND");
    }

    @Test
    void aPageSeesOnlyItsOwnProject() {
        UUID record = reward(5);
        Backer elsewhere = new Backer(this, randomUUID(), new Caller(randomUUID(), randomUUID()));

        assertThat(elsewhere.reserves(units(record, 1))).isEqualTo("REWARD_NOT_FOUND");
        assertThat(backer().onThePage().reserves(units(record, 1))).isEqualTo("PENDING");
    }
}
