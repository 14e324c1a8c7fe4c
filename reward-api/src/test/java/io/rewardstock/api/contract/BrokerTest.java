package io.rewardstock.api.contract;

import static io.rewardstock.api.support.Funding.seats;
import static java.util.UUID.randomUUID;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.rewardstock.api.support.Answer;
import io.rewardstock.api.support.Crowd;
import io.rewardstock.api.support.Funding;
import io.rewardstock.api.support.MovableClock;
import io.rewardstock.api.support.Node;
import io.rewardstock.api.support.Servers;
import io.rewardstock.api.support.Shop;
import io.rewardstock.api.support.Slow;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.AfterParameterizedClassInvocation;
import org.junit.jupiter.params.BeforeParameterizedClassInvocation;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.amqp.rabbit.core.RabbitTemplate;

/** The expiry sweep is off here, so only the broker's timers can end a hold. */
@ParameterizedClass
@CsvSource({"redis, false", "redis, true", "batched, false", "batched, true"})
@Slow
class BrokerTest {
    private static MovableClock clock;
    private static Node node;

    @Parameter(0)
    String profile;

    @Parameter(1)
    boolean gate;

    private Shop shop;

    @BeforeParameterizedClassInvocation
    static void start(String profile, boolean gate) throws Exception {
        clock = new MovableClock();
        node = new Node(
                Servers.newDatabase(),
                clock,
                Servers.rabbitSetting(),
                Servers.redisSetting(),
                "--spring.profiles.active=" + profile,
                "--reward.seats.gate=" + gate,
                "--reward.expiry.sweep=false");
    }

    @AfterParameterizedClassInvocation(injectArguments = false)
    static void stop() {
        Optional.ofNullable(node).ifPresent(Node::close);
    }

    @BeforeEach
    void openShop() {
        shop = new Shop(node.api());
    }

    @AfterEach
    void audit() {
        shop.audit();
    }

    @Test
    void twoHundredQueueingForOneSeatLeaveOneBooking() {
        UUID hall = shop.hall("A", 1);

        List<Answer> answers = Crowd.together(200, i -> Crowd.resending(shop.funding(seats(hall, "A-1"))::queue));

        Map<String, Long> outcomes = Crowd.outcomes(answers);
        assertThat(outcomes.keySet()).isEqualTo(gate ? Set.of("202", "SEAT_TAKEN") : Set.of("202"));
        await().atMost(Duration.ofSeconds(30)).untilAsserted(() -> {
            List<String> statuses = node.api()
                    .get("/internal/reservations?limit=200&rewardId=" + hall)
                    .each("/items", "status");
            assertThat(statuses)
                    .hasSize(outcomes.get("202").intValue())
                    .containsOnlyOnce("PENDING")
                    .isSubsetOf("PENDING", "REJECTED");
        });
    }

    @Test
    void aQueuedRequestIsDecidedOnceAndSaysWhyItLost() {
        UUID reward = shop.reward(1);
        Funding winner = shop.funding(reward, 1);
        assertThat(winner.queue().expect(202).header("Location")).isEqualTo(winner.path());
        winner.becomes("PENDING");
        node.bean(RabbitTemplate.class).convertAndSend("reward.reserve", winner.id() + " " + clock.instant());
        node.bean(RabbitTemplate.class).convertAndSend("reward.reserve", "not a notice");
        Funding loser = shop.funding(reward, 1);

        loser.queue().expect(202);

        assertThat(loser.becomes("REJECTED").at("/refusal/code")).isEqualTo("OUT_OF_STOCK");
        loser.reserve().conflict("RESERVATION_CLOSED");
        winner.queue().expect(202);
        assertThat(winner.read().each("/history", "type")).containsExactly("QUEUED", "RESERVED");
        shop.funding(randomUUID(), 1).queue().refused(404, "REWARD_NOT_FOUND");
    }

    @Test
    void aTimerExpiresOnlyAHoldThatIsStillPendingAndDue() {
        UUID hall = shop.hall("A", 3, "holdSeconds", 1);
        Funding paid = shop.funding(seats(hall, "A-1")).held();
        Funding extended = shop.funding(seats(hall, "A-2")).held();
        Funding unpaid = shop.funding(seats(hall, "A-3")).held();
        Funding withoutSeats = shop.funding(shop.reward(1, "holdSeconds", 1), 1).held();
        paid.confirm().ok();
        clock.advance(Duration.ofMillis(500));
        extended.extend().ok();

        clock.advance(Duration.ofMillis(500));

        unpaid.becomes("EXPIRED");
        assertThat(shop.seatStatuses(hall)).containsExactly("SOLD", "HELD", "FREE");
        clock.advance(Duration.ofMillis(500));
        extended.becomes("EXPIRED");
        assertThat(withoutSeats.status()).isEqualTo("PENDING");
    }
}
