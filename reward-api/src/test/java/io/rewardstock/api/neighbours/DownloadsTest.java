package io.rewardstock.api.neighbours;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.rewardstock.api.support.Api;
import io.rewardstock.api.support.MovableClock;
import io.rewardstock.api.support.Node;
import io.rewardstock.api.support.RawCall;
import io.rewardstock.api.support.Servers;
import io.rewardstock.api.support.Shop;
import io.rewardstock.api.support.Slow;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Slow
@Timeout(120)
class DownloadsTest {
    private static final String TOKEN = "the-platforms-own-token";

    @Test
    void aSlowDownloadBlocksNoSummaryTakesOneSlotAndEndsWithItsKey() throws Exception {
        try (Node node = new Node(Servers.newDatabase(), new MovableClock(), "--reward.service-token=" + TOKEN)) {
            Api platform = node.api().bearing(TOKEN);
            Shop shop = new Shop(platform);
            UUID reward = shop.reward(null, "name", "가".repeat(200));
            shop.sell(reward, 15_000);
            Shop other = new Shop(platform);
            other.reward(1);
            Api creator = node.api()
                    .bearing(platform.post(
                                    "/internal/keys",
                                    Api.json(
                                            "name",
                                            "creator",
                                            "scopes",
                                            List.of("read"),
                                            "projectIds",
                                            List.of(shop.projectId())))
                            .at("/token"));
            String export = "GET /internal/reservations.csv HTTP/1.1\r\nConnection: close";

            try (RawCall ofCreator = new RawCall(creator, export);
                    RawCall ofPlatform = new RawCall(platform, export)) {
                await().until(() -> ofCreator.answering() && ofPlatform.answering());
                creator.get("/internal/reservations.csv").refused(503, "OVERLOADED");
                creator.get(shop.project() + "/summary").ok();
                platform.get(other.project() + "/summary.csv").ok();
                platform.get("/internal/reservations.csv?projectId=" + other.projectId())
                        .ok();

                platform.call("DELETE", "/internal/keys/creator", null).expect(204);
                assertThat(ofCreator.rest())
                        .as("it breaks off before its last chunk")
                        .doesNotEndWith("\r\n0\r\n\r\n");
                assertThat(ofPlatform.rest()).endsWith("\r\n0\r\n\r\n");
            }
        }
    }
}
