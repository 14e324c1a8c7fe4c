package io.rewardstock.api.neighbours;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.rewardstock.api.support.Answer;
import io.rewardstock.api.support.Api;
import io.rewardstock.api.support.Cluster;
import io.rewardstock.api.support.FeedReader;
import io.rewardstock.api.support.Funding;
import io.rewardstock.api.support.Shop;
import io.rewardstock.infra.settings.Profile;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class LargePagesTest {
    private final Shop shop = new Shop(Cluster.shared().node(Profile.BATCHED).api());

    @Test
    void aPageOfRewardsEndsEarlyAndItsCursorGoesOn() {
        List<?> options = IntStream.range(0, 200)
                .mapToObj(i -> Api.json("name", "Size " + i))
                .toList();
        List<String> ids = Stream.generate(
                        () -> shop.reward(1, "options", options).toString())
                .limit(55)
                .toList();
        String list = "/internal/rewards?limit=1000&projectId=" + shop.projectId();

        Answer first = shop.api().get(list).ok();
        Answer second = shop.api().get(list + "&after=" + first.at("/next")).ok();

        int length = first.each("/items", "rewardId").size();
        assertThat(first.body()).hasSizeBetween(1_000_000, 3_500_000);
        assertThat(first.each("/items", "rewardId")).isEqualTo(ids.subList(0, length));
        assertThat(second.each("/items", "rewardId")).isEqualTo(ids.subList(length, 55));
        assertThat(second.at("/next")).isEqualTo("null");
    }

    @Test
    void soDoesAPageOfReservations() {
        UUID hall = shop.reward(0);
        shop.loadPlan(
                        hall,
                        IntStream.range(0, 25_000)
                                .mapToObj(i -> "R".repeat(160) + "," + i)
                                .collect(joining("\n", "row,number\n", "")))
                .ok();
        Map<?, ?>[] block = Collections.nCopies(50, Funding.item(hall, 100)).toArray(Map<?, ?>[]::new);
        IntStream.range(0, 5).forEach(i -> shop.funding(block).held());
        String list = "/internal/reservations?rewardId=" + hall;

        Answer first = shop.api().get(list).ok();

        assertThat(first.each("/items", "fundingId").size()
                        + shop.api()
                                .get(list + "&after=" + first.at("/next"))
                                .each("/items", "fundingId")
                                .size())
                .isEqualTo(5);
        assertThat(first.each("/items", "fundingId")).hasSizeLessThan(5);
    }

    @Test
    void anEventThatIsLargerThanAPageDoesNotEndTheFeed() {
        shop.largestFunding().held().restore().ok();
        shop.funding(shop.reward(1), 1).held();
        FeedReader feed = new FeedReader(shop.api(), "&projectId=" + shop.projectId());

        await().atMost(Duration.ofSeconds(30))
                .untilAsserted(() -> assertThat(feed.readOn())
                        .extracting(event -> event.path("items").size())
                        .containsExactly(50, 50, 1));
    }
}
