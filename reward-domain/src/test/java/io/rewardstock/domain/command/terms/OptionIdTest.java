package io.rewardstock.domain.command.terms;

import static org.assertj.core.api.Assertions.assertThat;

import io.rewardstock.domain.reward.OptionTerms;
import io.rewardstock.domain.support.Sale;
import io.rewardstock.domain.support.Terms;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;

class OptionIdTest extends Sale {
    private final UUID chosen = UUID.randomUUID();
    private final OptionTerms medium = Terms.option("M", 0, 5);

    @Test
    void aNewRewardsOptionTakesItAndAnotherIdIsNoRepeat() {
        CreateReward shirt = shirt(UUID.randomUUID(), chosen);
        assertThat(List.of(run(shirt), run(shirt))).containsOnly("OK");
        assertThat(optionId(shirt.rewardId(), 0)).isEqualTo(chosen);
        assertThat(run(shirt(shirt.rewardId(), UUID.randomUUID()))).isEqualTo("REWARD_EXISTS");
    }

    @Test
    void addingItAgainAddsNothing() {
        UUID shirt = reward(9);
        RewardEdit add = new AddOption(shirt, chosen, medium).expecting(1);
        assertThat(List.of(run(add), run(add))).containsOnly("OK");
        assertThat(view(shirt).options()).hasSize(1);
    }

    @Test
    void itIsNeverUsedTwice() {
        UUID shirt = reward(9);
        run(new AddOption(shirt, chosen, medium));
        assertThat(run(new AddOption(shirt, chosen, Terms.option("L", 0, 5)))).isEqualTo("REWARD_EXISTS");
        assertThat(run(shirt(UUID.randomUUID(), chosen))).isEqualTo("REWARD_EXISTS");
        run(new DeleteOption(shirt, chosen));
        assertThat(run(new AddOption(shirt, chosen, medium))).isEqualTo("REWARD_EXISTS");
    }

    private CreateReward shirt(UUID rewardId, UUID optionId) {
        return new CreateReward(rewardId, projectId, new Terms().build(), List.of(medium), Map.of(0, optionId));
    }
}
