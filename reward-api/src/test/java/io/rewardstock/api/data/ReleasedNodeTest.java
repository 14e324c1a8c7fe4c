package io.rewardstock.api.data;

import static io.rewardstock.api.support.Funding.item;
import static java.util.UUID.randomUUID;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.rewardstock.api.support.Api;
import io.rewardstock.api.support.FeedReader;
import io.rewardstock.api.support.Funding;
import io.rewardstock.api.support.Node;
import io.rewardstock.api.support.Servers;
import io.rewardstock.api.support.ServiceProcess;
import io.rewardstock.api.support.Shop;
import io.rewardstock.api.support.Slow;
import io.rewardstock.api.support.TestDatabase;
import java.time.Clock;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** The last release's jar keeps running while a new node migrates its database, and sells beside it. */
@Slow
class ReleasedNodeTest {
    private static ServiceProcess released;
    private static ServiceProcess first;
    private static Node node;
    private static Funding fromBefore;

    private final Shop shop = new Shop(node.api());
    private final Api old = released.api();

    @BeforeAll
    static void upgrade() throws Exception {

        TestDatabase database = Servers.newDatabase();
        first = ServiceProcess.firstRelease(database.settings()).awaitListening();
        released = ServiceProcess.released(database.settings()).awaitListening();
        Shop before = new Shop(released.api());
        fromBefore = before.funding(before.reward(9), 1).held();
        node = new Node(database, Clock.systemUTC());
    }

    @AfterAll
    static void stop() {
        Optional.ofNullable(node).ifPresent(Node::close);
        Stream.of(released, first).filter(Objects::nonNull).forEach(ServiceProcess::close);
    }

    @Test
    void bothSellPlainRewardsAndTellTheSameStory() {
        Shop oldShop = new Shop(old);
        UUID reward = oldShop.reward(4, "purchaseLimitPerPerson", 3);
        Funding funding = shop.funding(reward, 1).held();
        funding.extend().ok();
        funding.via(old).change(item(reward, 3)).ok();
        funding.confirm().ok();
        funding.again().via(old).reserve().conflict("PURCHASE_LIMIT");
        oldShop.funding(reward, 1).held().via(node.api()).confirm().ok();
        shop.funding(reward, 1).reserve().conflict("OUT_OF_STOCK");

        assertThat(funding.via(old).read().each("/history", "type"))
                .containsExactly("RESERVED", "EXTENDED", "CHANGED", "CONFIRMED");
        assertThat(fromBefore.via(node.api()).confirm().ok().at("/totalAmount")).isEqualTo("30000");
        for (Api each : List.of(old, node.api())) {
            await().untilAsserted(() -> assertThat(new FeedReader(each).readOn())
                    .filteredOn(event -> event.path("fundingId")
                            .asString()
                            .equals(funding.id().toString()))
                    .extracting(event -> event.at("/items/0/quantity").asInt())
                    .containsExactly(1, 1, 3, 3));
        }
        node.api().get(oldShop.project()).ok();
        oldShop.audit();
    }

    @Test
    void theReleasedNodeKeepsAPoolThatThisOneMade() {
        UUID pool = shop.pool(1);
        UUID reward = shop.reward(null, "draws", Shop.draws(pool, 1));
        Funding holder = shop.funding(reward, 1).held();

        shop.funding(reward, 1).via(old).reserve().conflict("OUT_OF_STOCK");
        holder.via(old).restore().ok();
        assertThat(shop.poolStock(pool)).isEqualTo("1/0/0");
        shop.audit();
    }

    @Test
    void aNodeOfTheReleaseBeforeThatSellsNothing() {
        UUID reward = shop.reward(1);

        shop.funding(reward, 1).via(first.api()).reserve().refused(503, "UNAVAILABLE");
        first.api()
                .post("/internal/rewards", new Shop(first.api()).rewardBody(1))
                .refused(503, "UNAVAILABLE");
        assertThat(shop.stock(reward)).isEqualTo("1/0/0");
    }

    @Test
    void theReleasedNodeKeepsAnEndingThatThisOneMade() {
        UUID reward = shop.reward(9, "holdSeconds", 1);
        Funding late = shop.funding(reward, 1).held();
        late.becomes("EXPIRED");
        shop.end(null).ok();
        Shop sameProject = new Shop(old, shop.projectId());

        late.via(old).confirm().conflict("RESERVATION_CLOSED");
        sameProject.patch(reward, "closesAt", null).conflict("PROJECT_ENDED");
        old.post("/internal/rewards", sameProject.rewardBody(1)).conflict("PROJECT_ENDED");
        assertThat(shop.stock(reward)).isEqualTo("9/0/0");
    }

    @Test
    void theReleasedNodeBringsNothingOfADeletedProjectBack() {
        shop.reward(9, "closesAt", "2020-01-01T00:00:00Z");
        shop.delete().expect(202);

        old.post("/internal/rewards", shop.rewardBody(1)).refused(503, "UNAVAILABLE");
    }

    @Test
    void theReleasedNodeFailsOnWhatItCannotSee() {
        UUID night = shop.reward(9);
        Funding used = shop.funding(night, 1).paid();
        Funding given = shop.funding(night, 1).paid();
        UUID friend = randomUUID();
        used.redeem(randomUUID()).ok();
        given.transfer(friend).ok();

        used.via(old).restore().refused(503, "UNAVAILABLE");
        given.by(friend).via(old).restore().refused(503, "UNAVAILABLE");
        shop.funding(night, 1).via(old).paid();
        shop.cancel(night).ok();
        shop.settled(Shop.path(night));
        new Shop(old).patch(night, "closesAt", null).refused(503, "UNAVAILABLE");
        old.with("X-User-Id", friend)
                .post(
                        "/internal/rewards/reserve-stock",
                        Api.json(
                                "fundingId",
                                randomUUID(),
                                "items",
                                List.of(item(night, 1)),
                                "bypass",
                                List.of("SALE_WINDOW")))
                .refused(503, "UNAVAILABLE");

        assertThat(shop.stock(night)).isEqualTo("8/0/1");
        shop.audit();
    }
}
