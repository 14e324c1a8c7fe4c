package io.rewardstock.domain.rule;

import static java.util.UUID.randomUUID;
import static org.assertj.core.api.Assertions.assertThat;

import io.rewardstock.domain.command.terms.DeleteReward;
import io.rewardstock.domain.support.Backer;
import io.rewardstock.domain.support.Sale;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;

class MainRewardPresentTest extends Sale {
    private final UUID pledge = reward(9, terms -> terms.holdSeconds = null);
    private final UUID box = reward(9, terms -> terms.holdSeconds = null);
    private final UUID poster = reward(9, terms -> terms.addOnTo = List.of(pledge, box));

    @Test
    void anAddOnNeedsOneOfItsRewardsAndLeavesTheDeadline() {
        Backer backer = backer().holding(units(pledge, 1));

        assertThat(backer().reserves(units(poster, 1))).isEqualTo("MAIN_REWARD_REQUIRED");
        assertThat(backer.changesTo(units(pledge, 1), units(poster, 1))).isEqualTo("PENDING");
        assertThat(backer.deadline()).isNull();
        assertThat(backer.changesTo(units(poster, 1))).isEqualTo("MAIN_REWARD_REQUIRED");
        assertThat(backer.changesTo(units(poster, 1), units(box, 1))).isEqualTo("PENDING");
    }

    @Test
    void unitsTakenBeforeItBecameAnAddOnMayStayOrFall() {
        UUID badge = reward(9);
        Backer early = backer().holding(units(badge, 2));
        Backer late = backer().holding(units(badge, 1));
        edit(badge, terms -> terms.addOnTo = List.of(pledge));

        assertThat(early.changesTo(units(badge, 1))).isEqualTo("PENDING");
        assertThat(early.changesTo(units(badge, 2))).isEqualTo("MAIN_REWARD_REQUIRED");
        assertThat(late.expired().confirms()).isEqualTo("CONFIRMED");
    }

    @Test
    void itsMainRewardsAreOthersOfItsProjectAndItHasNoRoom() {
        UUID foreign = anotherProjectsReward();
        UUID unknown = randomUUID();
        room(box, 1, null);

        assertThat(edit(poster, terms -> terms.addOnTo = List.of(unknown))).isEqualTo("REWARD_NOT_FOUND");
        assertThat(List.of(
                        edit(poster, terms -> terms.addOnTo = List.of(poster)),
                        edit(poster, terms -> terms.addOnTo = List.of(box, box)),
                        edit(poster, terms -> terms.addOnTo = List.of(foreign)),
                        edit(box, terms -> terms.addOnTo = List.of(pledge)),
                        room(poster, 1, null)))
                .containsOnly("INVALID_REQUEST");
        run(new DeleteReward(pledge));
        assertThat(edit(poster, terms -> terms.price = 1)).isEqualTo("OK");
    }
}
