package io.rewardstock.domain.rule;

import static java.util.UUID.randomUUID;
import static org.assertj.core.api.Assertions.assertThat;

import io.rewardstock.domain.command.rooms.CloseRoom;
import io.rewardstock.domain.reservation.Bypass;
import io.rewardstock.domain.reservation.Item;
import io.rewardstock.domain.reward.Draws;
import io.rewardstock.domain.support.Backer;
import io.rewardstock.domain.support.Sale;
import io.rewardstock.domain.support.Terms;
import java.util.UUID;
import org.junit.jupiter.api.Test;

class RulesTest extends Sale {
    @Test
    void refusalsComeInTheDocumentedOrder() {
        UUID shirt = shirt(0, 0);
        edit(shirt, terms -> {
            terms.opensAt = in(10);
            terms.limit = 1;
        });
        room(shirt, 1, null);

        assertThat(backer().reserves(units(shirt, 2), units(randomUUID(), 1))).isEqualTo("REWARD_NOT_FOUND");
        assertThat(backer().reserves(units(shirt, 2))).isEqualTo("OPTION_REQUIRED");
        assertThat(backer().reserves(option(shirt, 0, 2))).isEqualTo("SALE_NOT_OPEN");
        pass(10);
        assertThat(backer().reserves(option(shirt, 0, 2))).isEqualTo("WAITING_ROOM_REQUIRED");
        run(new CloseRoom(shirt));
        assertThat(backer().reserves(option(shirt, 0, 2))).isEqualTo("PURCHASE_LIMIT");
        assertThat(backer().reserves(option(shirt, 0, 1))).isEqualTo("OUT_OF_STOCK");
    }

    @Test
    void staffPassEachRuleThatTheyNameAndNeverTheStockOrAFailedProject() {
        UUID shirt = shirt(3, 3);
        edit(shirt, terms -> {
            terms.opensAt = in(10);
            terms.limit = 1;
            terms.draws = Draws.NONE;
        });
        editOption(shirt, 0, Terms.option("S", false, Draws.NONE));
        room(shirt, 1, null);
        Item two = option(shirt, 0, 2);

        assertThat(backer().reservesAsStaff(two, Bypass.PURCHASE_LIMIT)).isEqualTo("SALE_NOT_OPEN");
        assertThat(backer().reservesAsStaff(two, Bypass.SALE_WINDOW)).isEqualTo("WAITING_ROOM_REQUIRED");
        assertThat(backer().reservesAsStaff(two, Bypass.SALE_WINDOW, Bypass.WAITING_ROOM))
                .isEqualTo("PURCHASE_LIMIT");
        Backer guest = backer();
        assertThat(guest.reservesAsStaff(two, Bypass.values())).isEqualTo("PENDING");
        assertThat(guest.reserves(two)).as("a repeat").isEqualTo("PENDING");
        assertThat(backer().reservesAsStaff(two, Bypass.values())).isEqualTo("OUT_OF_STOCK");
        fail();
        assertThat(backer().reservesAsStaff(option(shirt, 0, 1), Bypass.values()))
                .isEqualTo("SALE_CLOSED");
    }
}
