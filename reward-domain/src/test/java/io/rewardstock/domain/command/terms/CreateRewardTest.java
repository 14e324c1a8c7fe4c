package io.rewardstock.domain.command.terms;

import static org.assertj.core.api.Assertions.assertThat;

import io.rewardstock.domain.reward.Draws;
import io.rewardstock.domain.reward.OptionTerms;
import io.rewardstock.domain.support.Sale;
import io.rewardstock.domain.support.Terms;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CreateRewardTest extends Sale {
    private final UUID pool = pool(5, null);
    private final UUID main = reward(5);
    private final CreateReward first = creation(5, terms -> terms.options.add(Terms.option("M", true, Draws.NONE)));

    @Test
    void creatingCanBeRepeatedWithTheSameBodyUntilTheRewardIsDeleted() {
        CreateReward capped = creation(5, terms -> terms.options.add(Terms.option("M", 0, 1)));
        run(capped);
        edit(capped.rewardId(), terms -> terms.price = 1);

        assertThat(service.executeJob(List.of(capped))
                        .get(0)
                        .answer()
                        .join()
                        .value()
                        .created())
                .isFalse();
        assertThat(run(new CreateReward(
                        capped.rewardId(), projectId, capped.terms(), List.of(Terms.option("M", 0, 2)))))
                .isEqualTo("REWARD_EXISTS");
        run(new DeleteReward(capped.rewardId()));
        assertThat(run(capped)).isEqualTo("REWARD_EXISTS");
        assertThat(edit(capped.rewardId(), terms -> {})).isEqualTo("REWARD_NOT_FOUND");
    }

    @Test
    void aRepeatWithAnyOtherTermIsRefused() {
        assertThat(run(first)).isEqualTo("OK");
        assertThat(repeat(terms -> {})).isEqualTo("OK");
        assertThat(Stream.<Consumer<Terms>>of(
                                terms -> terms.name = "EP",
                                terms -> terms.price = 1,
                                terms -> terms.total = null,
                                terms -> terms.limit = 1,
                                terms -> terms.holdSeconds = null,
                                terms -> terms.opensAt = now,
                                terms -> terms.closesAt = now,
                                terms -> terms.optionRequired = false,
                                terms -> terms.draws = Terms.draw(pool, 1),
                                terms -> terms.addOnTo = List.of(main),
                                terms -> terms.metadata = Map.of("sku", "1"),
                                terms -> terms.options.clear(),
                                terms -> terms.options.set(0, Terms.option("M", false, Draws.NONE)),
                                terms -> terms.options.set(0, Terms.option("M", true, Terms.draw(pool, 1))),
                                terms -> terms.options.set(0, OptionTerms.ticketType("M", 0, "R")))
                        .map(this::repeat))
                .containsOnly("REWARD_EXISTS");
    }

    /** Stored fingerprints were made of these fields alone, and a repeat must still match them. */
    @Test
    void termsAtTheirDefaultsAddNothingToTheFingerprint() {
        assertThat(first.terms().fields()).containsExactly("LP", null, 100L, 5L, null, 60, null, null);
        assertThat(first.options().get(0).fields()).containsExactly("M", 0L, null);
    }

    private String repeat(Consumer<Terms> change) {
        CreateReward other = creation(5, terms -> {
            terms.options.addAll(first.options());
            change.accept(terms);
        });
        return run(new CreateReward(first.rewardId(), projectId, other.terms(), other.options()));
    }
}
