package io.rewardstock.api.contract;

import static io.rewardstock.api.support.Funding.item;
import static io.rewardstock.api.support.Funding.seats;
import static org.assertj.core.api.Assertions.assertThat;

import io.rewardstock.api.support.Answer;
import io.rewardstock.api.support.Api;
import io.rewardstock.api.support.Cluster;
import io.rewardstock.api.support.Crowd;
import io.rewardstock.api.support.Funding;
import io.rewardstock.domain.command.sales.Expire;
import io.rewardstock.domain.execution.RewardStockService;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

class UpgradesTest extends ContractTest {

    @Test
    void aHoldsSeatJoinsTheOrderWithoutEverBeingFree() {
        UUID hall = shop.hall("A", 2);
        Funding order = shop.funding(seats(hall, "A-1")).paid();
        Funding hold = order.again().withItems(item(hall, 1, "itemAmount", 500)).held();
        shop.room(hall, 5, null).ok();
        Funding waiter = shop.funding(hall, 1).waiting();

        assertThat(order.addHold(hold, 2, item(hall, 2)).ok().seats()).containsExactly("A-1", "A-2");

        Answer used = hold.read();
        assertThat(List.of(
                        used.at("/status"),
                        used.at("/addedTo"),
                        used.at("/history/1/otherFundingId"),
                        used.at("/history/1/billing")))
                .containsExactly("RESTORED", order.id().toString(), order.id().toString(), "[]");
        Answer changed = order.read();
        assertThat(List.of(changed.at("/history/2/otherFundingId"), changed.at("/history/2/billing/0/payerFundingId")))
                .containsOnly(hold.id().toString());
        assertThat(List.of(waiter.status(), shop.stock(hall))).containsExactly("WAITING", "0/0/2");
        assertThat(shop.seatStatuses(hall)).containsOnly("SOLD");
        assertThat(order.addHold(hold, 1, item(hall, 1)).ok().at("/revision")).isEqualTo("3");
        order.addHold(hold, null, item(hall, 2)).invalid("expectedRevision");
    }

    @Test
    void aHoldIsEitherUsedOrConfirmed() {
        assertThat(race(60, Funding::confirm)).isSubsetOf("200 RESERVATION_CLOSED", "RESERVATION_NOT_HELD 200");
    }

    @Test
    void aHoldIsEitherUsedOrRestored() {
        assertThat(race(60, Funding::restore)).isSubsetOf("200 200", "RESERVATION_CLOSED 200");
    }

    @Test
    void aHoldThatExpiresIsEitherUsedOrSoldToAnother() {
        assertThat(race(1, hold -> {
                    clock.advanceSeconds(2);
                    node.bean(RewardStockService.class).executeJob(List.of(new Expire(hold.id())));
                    return hold.again().reserve();
                }))
                .isSubsetOf("200 OUT_OF_STOCK", "RESERVATION_EXPIRED 200");
    }

    /** The answers to the change and to its rival on another node, in each of several rounds. */
    private List<String> race(int holdSeconds, Function<Funding, Answer> rival) {
        UUID early = shop.reward(99);
        List<String> outcomes = new ArrayList<>();
        for (int round = 0; round < 4; round++) {
            UUID last = shop.reward(1, "holdSeconds", holdSeconds);
            Funding order = shop.funding(early, 1).paid();
            Funding hold = order.again().withItems(item(last, 1)).held();
            Api other = cluster.api(Cluster.profiles().indexOf(profile())
                    + 1
                    + round % (Cluster.profiles().size() - 1));
            List<Answer> answers = Crowd.together(
                    2,
                    i -> Crowd.resending(
                            () -> i == 0 ? order.addHold(hold, 2, item(last, 1)) : rival.apply(hold.via(other))));
            boolean used = answers.get(0).status() == 200;
            assertThat(order.read().at("/reservedItems/0/rewardId")).isEqualTo((used ? last : early).toString());
            assertThat(hold.read().json().has("addedTo")).isEqualTo(used);
            outcomes.add(answers.get(0).outcome() + " " + answers.get(1).outcome());
        }
        return outcomes;
    }
}
