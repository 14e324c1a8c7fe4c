package io.rewardstock.domain.command.terms;

import static java.util.UUID.randomUUID;
import static org.assertj.core.api.Assertions.assertThat;

import io.rewardstock.domain.reward.Draws;
import io.rewardstock.domain.support.Backer;
import io.rewardstock.domain.support.Sale;
import io.rewardstock.domain.support.Terms;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;

class ShippedUnitsTest extends Sale {
    private final UUID mugs = pool(9, null);

    @Test
    void aRewardWithRedeemedUnitsCannotDrawLess() {
        UUID pack = drawing(Terms.draw(mugs, 3));
        Backer backer = backer().holding(units(pack, 1)).paid();
        UUID parcel = randomUUID();
        backer.redeems(parcel);

        assertThat(edit(pack, terms -> terms.draws = Terms.draw(mugs, 2))).isEqualTo("STOCK_IN_USE");
        assertThat(edit(pack, terms -> terms.draws = Draws.NONE)).isEqualTo("STOCK_IN_USE");
        assertThat(edit(pack, terms -> terms.draws = Terms.draw(mugs, 4))).isEqualTo("OK");
        assertThat(edit(pack, terms -> terms.price = 1)).isEqualTo("OK");
        backer.undoes(parcel);
        assertThat(edit(pack, terms -> terms.draws = Terms.draw(mugs, 2))).isEqualTo("OK");
        assertThat(poolStock(mugs)).isEqualTo("7/0/2");
    }

    @Test
    void anOptionCountsOnlyItsOwnRedeemedUnits() {
        UUID pack = reward(
                9,
                terms -> terms.options.addAll(List.of(
                        Terms.option("S", true, Terms.draw(mugs, 2)), Terms.option("M", true, Terms.draw(mugs, 2)))));
        backer().holding(option(pack, 0, 1), option(pack, 1, 1)).paid().redeemed(option(pack, 0, 1));

        assertThat(editOption(pack, 0, Terms.option("S", true, Draws.NONE))).isEqualTo("STOCK_IN_USE");
        assertThat(editOption(pack, 1, Terms.option("M", true, Draws.NONE))).isEqualTo("OK");
    }
}
