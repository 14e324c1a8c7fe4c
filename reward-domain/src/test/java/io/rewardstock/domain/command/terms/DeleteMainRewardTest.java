package io.rewardstock.domain.command.terms;

import static org.assertj.core.api.Assertions.assertThat;

import io.rewardstock.domain.support.Sale;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;

class DeleteMainRewardTest extends Sale {
    @Test
    void itLeavesEveryAddOnUnlessItIsTheLastOfOne() {
        UUID album = reward(9);
        UUID box = reward(9);
        UUID poster = reward(9, terms -> terms.addOnTo = List.of(album, box));

        assertThat(run(new DeleteReward(album))).isEqualTo("OK");
        assertThat(view(poster).terms().addOnTo().ids()).containsExactly(box);
        assertThat(view(poster).revision()).isEqualTo(2);

        assertThat(run(new DeleteReward(box))).isEqualTo("STOCK_IN_USE");
        assertThat(refusal.detail()).contains(poster.toString());
        assertThat(together(new DeleteReward(poster), new DeleteReward(box))).containsOnly("OK");
    }
}
