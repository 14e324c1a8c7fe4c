package io.rewardstock.api.backer;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.UUID.randomUUID;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.rewardstock.api.support.Api;
import io.rewardstock.api.support.Cluster;
import io.rewardstock.api.support.Crowd;
import io.rewardstock.api.support.Funding;
import io.rewardstock.api.support.RawCall;
import io.rewardstock.api.support.Shop;
import io.rewardstock.domain.query.EventFeed;
import io.rewardstock.infra.settings.Profile;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

@Timeout(60)
class LiveUpdatesTest {
    private final Cluster cluster = Cluster.shared();
    private final Shop shop = new Shop(cluster.node(Profile.BASELINE).api());
    private final Api page = cluster.node(Profile.BATCHED)
            .api()
            .bearing(shop.backerSession(randomUUID()).at("/token"));

    @Test
    void aViewerGetsAnotherNodesChangesAloneAndCatchesUpAfterABreak() throws IOException {
        UUID hall = shop.hall("AB", 5);
        Funding first = shop.funding(Funding.seats(hall, "A-1"));
        JsonNode update;
        try (RawCall stream = watch(page.get("/api/campaign").at("/position"))) {
            new Shop(shop.api()).funding(new Shop(shop.api()).hall("Z", 1), 1).held();
            first.held();
            update = next(stream, "HELD");
        }
        assertThat(update.path("seats").toString()).isEqualTo("{\"" + hall + "\":{\"HELD\":[\"A-1\"]}}");

        first.change(Funding.seats(hall, "B-2")).ok();
        first.confirm().ok();
        cluster.node(Profile.BATCHED).bean(EventFeed.class).numberNewEvents();

        try (RawCall stream = watch(update.path("position").asString())) {
            JsonNode missed = next(stream, "SOLD");
            assertThat(missed.path("seats").path(hall.toString()))
                    .isEqualTo(JsonMapper.shared().readTree("{\"FREE\":[\"A-1\"],\"SOLD\":[\"B-2\"]}"));
            assertThat(missed.at("/rewards/0/available").asInt()).isEqualTo(9);
        }
    }

    @Test
    void aViewerWhoReadsNothingHoldsUpNobody() throws IOException {
        UUID hall = shop.hall("A", 1);
        // The campaign's first message is then several megabytes, more than the sockets between will take.
        Crowd.together(
                20,
                i -> Stream.generate(() -> shop.read(shop.reward(1, "description", "가".repeat(5_000))))
                        .limit(20)
                        .toList()
                        .get(0));
        String position = page.get("/api/campaign").at("/position");

        try (RawCall stalled = watch(position);
                RawCall lively = watch(position)) {
            await().until(() -> stalled.in().available() > 0);
            shop.funding(hall, 1).held();

            assertThat(next(lively, "HELD").path("seats").has(hall.toString())).isTrue();
            assertThat(next(stalled, "HELD").path("seats").has(hall.toString())).isTrue();
        }
    }

    @Test
    void aReplayIsBoundedInSizeAndInRate() {
        String before = page.get("/api/campaign").at("/position");
        shop.largestFunding().held().restore().ok();
        await().until(() -> page.get("/api/changes?after=" + before).status() == 400);
        String now = page.get("/api/campaign").at("/position");

        assertThat(Stream.generate(() -> page.get("/api/changes?after=" + now).outcome())
                        .limit(120))
                .contains("200", "TOO_MANY_REQUESTS");
        page.get("/api/reservations").ok();
    }

    @Test
    void anOpeningThatChangesNoRowStillReachesAViewer() throws IOException {
        shop.reward(1, "opensAt", cluster.clock().inSeconds(1));
        try (RawCall stream = watch(page.get("/api/campaign").at("/position"))) {
            next(stream, "UPCOMING");
            cluster.clock().advanceSeconds(1);

            assertThat(next(stream, "AVAILABLE").at("/rewards/0/available").asInt())
                    .isOne();
        }
    }

    /** HTTP/1.0, so that the body comes without chunk headers. */
    private RawCall watch(String after) {
        return new RawCall(page, "GET /api/live?after=" + after + " HTTP/1.0");
    }

    private static JsonNode next(RawCall stream, String status) throws IOException {
        String line = new BufferedReader(new InputStreamReader(stream.in(), UTF_8))
                .lines()
                .filter(each -> each.contains("\"" + status + "\""))
                .findFirst()
                .orElseThrow();
        return JsonMapper.shared().readTree(line.substring("data: ".length()));
    }
}
