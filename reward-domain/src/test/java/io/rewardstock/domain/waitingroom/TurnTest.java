package io.rewardstock.domain.waitingroom;

import static java.util.UUID.randomUUID;
import static org.assertj.core.api.Assertions.assertThat;

import io.rewardstock.domain.catalog.Catalog;
import io.rewardstock.domain.reward.Reward;
import io.rewardstock.domain.reward.Room;
import io.rewardstock.domain.support.Backer;
import io.rewardstock.domain.support.Sale;
import io.rewardstock.domain.support.Terms;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TurnTest extends Sale {
    @Test
    void soldOutMeansThatOnlyARefundCouldHelp() {
        UUID shirt = shirt(9, 3);
        Backer holder = backer().holding(option(shirt, 0, 2));
        room(shirt, 0, null);
        Backer pair = backer().waiting(option(shirt, 0, 2));
        Backer single = backer().waiting(option(shirt, 0, 1));

        assertThat(pair.turn().soldOut()).isFalse();
        holder.paid();
        assertThat(List.of(pair.turn().soldOut(), single.turn().soldOut())).containsExactly(true, false);
    }

    @ParameterizedTest
    @CsvSource({"199, , 1", "400, , 3", "9000, , 30", "9000, 15, 5", "9000, 600, 30"})
    void thoseFurtherBackAskLessOftenButWellWithinTheGrace(int ahead, Integer grace, int seconds) {
        Catalog catalog = memory.catalog();
        Reward reward = new Reward(randomUUID(), projectId, randomUUID(), new Terms().build(), now);
        reward.setRoom(new Room(1, grace, 10_000, 0, 0));

        assertThat(Turn.waiting(catalog, reward, new Party(null, 1), 0, () -> ahead, now)
                        .pollAfterSeconds())
                .isEqualTo(seconds);
    }
}
