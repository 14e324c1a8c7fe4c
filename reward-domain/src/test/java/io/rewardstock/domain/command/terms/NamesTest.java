package io.rewardstock.domain.command.terms;

import static org.assertj.core.api.Assertions.assertThat;

import io.rewardstock.domain.support.Sale;
import io.rewardstock.domain.support.Terms;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NamesTest extends Sale {
    @Test
    void namesLoseTheirPadding() {
        UUID shirt = reward(5, terms -> {
            terms.name = "\u00a0 Tour shirt\n";
            terms.options.add(Terms.option(" M ", 0, 1));
        });

        assertThat(List.of(
                        view(shirt).terms().name(),
                        view(shirt).options().get(0).terms().name()))
                .containsExactly("Tour shirt", "M");
    }

    @ParameterizedTest
    @ValueSource(strings = {"\u001b[2JLP", "L\u009bP", "\u00a0"})
    void escapeCodesAndBlanksAreRefusedEverywhere(String name) {
        UUID shirt = shirt(5, 1);

        assertThat(List.of(
                        run(creation(5, terms -> terms.name = name)),
                        run(creation(5, terms -> terms.options.add(Terms.option(name, 0, 1)))),
                        edit(shirt, terms -> terms.name = name),
                        run(new AddOption(shirt, null, Terms.option(name, 0, 1))),
                        editOption(shirt, 0, Terms.option(name, 0, 1))))
                .containsOnly("INVALID_REQUEST");
    }

    @Test
    void twoOptionsCannotShareAName() {
        UUID shirt = shirt(5, 1, 1);

        assertThat(run(creation(
                        5, terms -> terms.options.addAll(List.of(Terms.option("M", 0, 1), Terms.option(" m", 0, 1))))))
                .isEqualTo("INVALID_REQUEST");
        assertThat(refusal.errors().get(0).field()).isEqualTo("options[1].name");
        assertThat(run(new AddOption(shirt, null, Terms.option("s", 0, 1)))).isEqualTo("INVALID_REQUEST");
        assertThat(editOption(shirt, 0, Terms.option("m ", 0, 1))).isEqualTo("INVALID_REQUEST");
        assertThat(editOption(shirt, 0, Terms.option("s", 0, 1))).isEqualTo("OK");
    }

    @Test
    void aPairThatIsStoredAlreadyKeepsWorking() {
        UUID shirt = shirt(5, 1);
        memory.catalog().knownReward(shirt).addOption(null, Terms.option("S", 0, 1));

        assertThat(editOption(shirt, 1, Terms.option("S", 5, 2))).isEqualTo("OK");
        assertThat(backer().holding(option(shirt, 1, 2)).amount()).isEqualTo(210);
    }
}
