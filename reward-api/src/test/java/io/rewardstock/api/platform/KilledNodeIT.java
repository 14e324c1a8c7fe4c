package io.rewardstock.api.platform;

import static io.rewardstock.api.support.Topics.PAID;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.rewardstock.api.support.Api;
import io.rewardstock.api.support.Funding;
import io.rewardstock.api.support.LocalKafka;
import io.rewardstock.api.support.Programs;
import io.rewardstock.api.support.Servers;
import io.rewardstock.api.support.ServiceProcess;
import io.rewardstock.api.support.Shop;
import io.rewardstock.api.support.Slow;
import io.rewardstock.api.support.TestDatabase;
import io.rewardstock.api.support.Topics;
import io.rewardstock.api.support.WebhookServer;
import java.sql.Connection;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

@Slow
class KilledNodeIT {
    /** The last of its reservations is locked, so the kill comes in the middle of a page. */
    @Test
    void aDeletionThatWasKilledHalfWayIsFinishedByTheNextNode() throws Exception {
        TestDatabase database = Servers.newDatabase();
        try (ServiceProcess service = new ServiceProcess(database.settings()).awaitListening()) {
            Shop shop = new Shop(service.api());
            UUID reward = shop.reward(null);
            shop.sell(reward, 2_500);
            shop.patch(reward, "closesAt", "2020-01-01T00:00:00Z").ok();
            try (Connection outside =
                    database.leaveOpen("select from reservation order by ctid desc limit 1 for update")) {
                shop.delete().expect(202);
                database.awaitLockWaiter();
                service.kill();
                assertThat(database.dump("reservation").lines().count()).isBetween(1L, 2_499L);
                outside.rollback();
            }

            service.launch();
            service.awaitListening();

            await().until(() -> database.dump("reward").isEmpty());
            assertThat(database.dump("reservation") + database.dump("event_row") + database.dump("purchase_count"))
                    .isEmpty();
            service.api().get(shop.project()).refused(404, "PROJECT_NOT_FOUND");
        }
    }

    /** The second message waits for a lock, so the poll's offsets cannot be committed though the first has taken effect. */
    @Test
    void whatANodeWasReadingAndSendingWhenItWasKilledIsDoneOnceByTheNext() throws Exception {
        TestDatabase database = Servers.newDatabase();
        try (LocalKafka broker = new LocalKafka(Programs.freePort());
                Topics topics = new Topics(broker);
                WebhookServer hook = new WebhookServer()) {
            List<String> settings = Stream.of(database.settings(), hook.settings("shop"), List.of(topics.setting()))
                    .flatMap(List::stream)
                    .toList();
            try (ServiceProcess service = new ServiceProcess(settings).awaitListening()) {
                Shop shop = new Shop(service.api());
                UUID locked = shop.reward(1);
                Funding stuck = shop.funding(locked, 1).held();
                Funding done = shop.funding(shop.reward(1), 1).held();
                await().until(() -> hook.events().size() == 2);
                hook.behave(WebhookServer.Manner.HANG);

                try (Connection outside =
                        database.leaveOpen("select from reward where id = '" + locked + "' for update")) {
                    topics.send(
                            PAID,
                            "one partition",
                            List.of(Api.json("fundingId", stuck.id()), Api.json("fundingId", done.id())));
                    done.becomes("CONFIRMED");
                    await().until(() -> hook.events().size() == 3);
                    service.kill();
                    assertThat(topics.committed(PAID)).isZero();
                    outside.rollback();
                }
                WebhookServer.Delivery cutOff =
                        hook.deliveries().get(hook.deliveries().size() - 1);
                hook.behave(WebhookServer.Manner.ACCEPT);
                service.launch();
                service.awaitListening();

                await().atMost(Duration.ofMinutes(1))
                        .until(() ->
                                topics.committed(PAID) == 2 && hook.events().size() == 4);
                assertThat(List.of(stuck, done))
                        .allSatisfy(funding -> assertThat(funding.read().each("/history", "type"))
                                .containsExactly("RESERVED", "CONFIRMED"));
                assertThat(hook.deliveries()).filteredOn(cutOff::equals).hasSize(2);
                assertThat(service.log()).doesNotContain(WebhookServer.SECRET, "hush");
            }
        }
    }
}
