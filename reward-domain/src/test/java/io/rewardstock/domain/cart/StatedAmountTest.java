package io.rewardstock.domain.cart;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.rewardstock.domain.reservation.Item;
import io.rewardstock.domain.support.Backer;
import io.rewardstock.domain.support.Sale;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StatedAmountTest extends Sale {
    private final UUID vase = reward(10_000, terms -> terms.price = 100);
    private final Backer fan = backer();

    @ParameterizedTest
    @ValueSource(longs = {0, 150, 100_000})
    void itIsThePriceOfTheWholeLine(long amount) {
        assertThat(fan.holding(costing(amount, vase, 3)).amount()).isEqualTo(amount);
    }

    @Test
    void anotherAmountIsNoRepeat() {
        fan.holding(costing(100, vase, 1));
        assertThat(fan.reserves(costing(100, vase, 1))).isEqualTo("PENDING");
        assertThat(fan.reserves(costing(90, vase, 1))).isEqualTo("FUNDING_CONFLICT");
        assertThat(fan.reserves(units(vase, 1))).isEqualTo("FUNDING_CONFLICT");
    }

    @Test
    void itRepricesRedeemedUnitsAndMovesNoStock() {
        fan.holding(units(vase, 2)).paid().redeemed();
        assertThat(fan.changesTo(costing(30, vase, 2))).isEqualTo("CONFIRMED");
        assertThat(fan.amount()).isEqualTo(30);
        assertThat(fan.used()).containsExactly(2);
        assertThat(stock(vase)).isEqualTo("9998/0/2");
    }

    @Test
    void unitsThatStayKeepTheirShareAndAddedOnesCostTodaysPrice() {
        fan.holding(costing(1_000, vase, 3));
        fan.changesTo(units(vase, 2));
        assertThat(fan.amount()).isEqualTo(666);
        fan.changesTo(units(vase, 3));
        assertThat(fan.amount()).isEqualTo(766);
    }

    @Test
    void thePartsAddUpToTheWholeAndStayShort() {
        Backer friend = backer();
        fan.holding(costing(15_001, vase, 10_000)).paid().givesPart(friend, units(vase, 4_000));
        assertThat(List.of(friend.amount(), fan.amount())).containsExactly(6_000L, 9_001L);
        assertThat(fan.stored().items().get(0).lots()).isEmpty();
    }

    @Test
    void amountsThatOverflowTogetherAreRefused() {
        assertThat(fan.reserves(costing(Long.MAX_VALUE, vase, 1), costing(1, vase, 1)))
                .isEqualTo("INVALID_REQUEST");
    }

    @Test
    void itIsRefusedWhereItDoesNotBelong() {
        Item stated = costing(1, vase, 1);
        assertThat(List.<Runnable>of(
                        () -> fan.reserves(costing(-1, vase, 1)),
                        () -> fan.swaps(Map.of(0, UUID.randomUUID()), stated),
                        () -> fan.onThePage().reserves(stated),
                        () -> fan.onThePage().changesTo(stated),
                        () -> fan.queues(stated),
                        () -> fan.joins(stated),
                        () -> fan.redeems(UUID.randomUUID(), stated),
                        () -> fan.givesPart(backer(), stated)))
                .allSatisfy(call -> assertThatThrownBy(call::run).hasMessageStartingWith("items[0].itemAmount"));
    }
}
