package io.rewardstock.domain.command.terms;

import static java.util.UUID.randomUUID;
import static org.assertj.core.api.Assertions.assertThat;

import io.rewardstock.domain.refusal.Outcome;
import io.rewardstock.domain.refusal.Refusal;
import io.rewardstock.domain.support.Backer;
import io.rewardstock.domain.support.Sale;
import io.rewardstock.domain.support.Terms;
import java.util.List;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RewardEditTest extends Sale {
    @Test
    void nothingThatIsOutCanBeEditedAway() {
        UUID shirt = shirt(5, 4);
        Backer backer = backer().holding(option(shirt, 0, 3));

        assertThat(List.of(
                        edit(shirt, terms -> terms.total = 2L),
                        editOption(shirt, 0, Terms.option("S", 0, 2)),
                        run(new DeleteOption(shirt, optionId(shirt, 0))),
                        run(new DeleteReward(shirt))))
                .containsOnly("STOCK_IN_USE");
        assertThat(editOption(shirt, 0, Terms.option("S", 0, 3))).isEqualTo("OK");
        assertThat(stock(shirt)).isEqualTo("0/3/0");
        backer.restores();
        assertThat(run(new DeleteOption(shirt, optionId(shirt, 0)))).isEqualTo("OK");
        assertThat(backer().reserves(units(shirt, 5))).isEqualTo("PENDING");
    }

    @Test
    void theWindowIsInOrderUnlessTheSaleIsCalledOff() {
        UUID record = reward(5, terms -> terms.opensAt = in(10));

        assertThat(edit(record, terms -> terms.closesAt = in(10))).isEqualTo("INVALID_REQUEST");
        assertThat(edit(record, terms -> terms.closesAt = now)).isEqualTo("OK");
        assertThat(run(creation(5, terms -> {
                    terms.opensAt = now;
                    terms.closesAt = now;
                })))
                .isEqualTo("INVALID_REQUEST");
    }

    @Test
    void aPatchThatIsRefusedOrHasNoOptionChangesNothing() {
        UUID shirt = shirt(5, 1);

        assertThat(run(new EditReward(
                        shirt, terms -> Refusal.invalid("price", "is bad").outcome())))
                .isEqualTo("INVALID_REQUEST");
        assertThat(run(new EditOption(
                        shirt,
                        optionId(shirt, 0),
                        terms -> Refusal.invalid("name", "is bad").outcome())))
                .isEqualTo("INVALID_REQUEST");
        assertThat(run(new EditOption(shirt, randomUUID(), Outcome::of))).isEqualTo("OPTION_NOT_FOUND");
        assertThat(run(new DeleteOption(shirt, randomUUID()))).isEqualTo("OPTION_NOT_FOUND");
    }

    @Test
    void aRewardHasAtMostTwoHundredOptions() {
        UUID shirt = reward(
                5, terms -> IntStream.range(1, 200).forEach(i -> terms.options.add(Terms.option("Size " + i, 0, 1))));

        assertThat(Stream.of("Last", "Too many").map(name -> run(new AddOption(shirt, null, Terms.option(name, 0, 1)))))
                .containsExactly("OK", "INVALID_REQUEST");
    }
}
