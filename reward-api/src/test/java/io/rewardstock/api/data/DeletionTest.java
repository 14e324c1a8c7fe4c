package io.rewardstock.api.data;

import static io.rewardstock.api.support.Funding.item;
import static java.util.UUID.randomUUID;
import static org.assertj.core.api.Assertions.assertThat;

import io.rewardstock.api.support.Api;
import io.rewardstock.api.support.FeedReader;
import io.rewardstock.api.support.Funding;
import io.rewardstock.api.support.Shop;
import io.rewardstock.api.support.SpareNode;
import io.rewardstock.api.support.TestDatabase;
import io.rewardstock.domain.query.EventFeed;
import io.rewardstock.domain.relay.RelayPositions;
import io.rewardstock.infra.postgres.project.ProjectPurgeJob;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class DeletionTest {
    private static TestDatabase database;
    private static SpareNode node;

    private final Api api = node.api();
    private final Shop shop = new Shop(api);
    private final Shop neighbour = new Shop(api);

    @BeforeAll
    static void start() throws Exception {
        node = SpareNode.takeWithoutJobs();
        database = node.database();
    }

    @AfterAll
    static void stop() {
        node.close();
    }

    @Test
    void itIsGoneAtOnceAndThenRowByRowWhileTheAuditAndTheCursorsHold() {
        UUID pool = shop.pool(2_000);
        UUID record = shop.reward(null, "draws", Shop.draws(pool, 1));
        UUID hall = shop.theatre(4);
        UUID theirs = neighbour.reward(9);
        Funding ticket = shop.funding(shop.ticket(hall, 0, "A-1", "A-2")).paid();
        ticket.transferPart(shop.funding(), Funding.seats(hall, "A-2")).ok();
        ticket.redeem(randomUUID()).ok();
        Funding before = neighbour.funding(theirs, 1).held();
        shop.sell(record, 1_500);
        node.bean(EventFeed.class).numberNewEvents();
        FeedReader atTheEnd = new FeedReader(api);
        int read = atTheEnd.readOn().size();
        String inTheMiddle = api.get("/internal/events?limit=2&projectId=" + shop.projectId())
                .at("/next");
        Stream.of(record, hall)
                .forEach(reward ->
                        shop.patch(reward, "closesAt", "2020-01-01T00:00:00Z").ok());

        shop.delete().expect(202);

        shop.delete().expect(202);
        api.get(shop.project()).refused(404, "PROJECT_NOT_FOUND");
        api.get(shop.project() + "/summary").refused(404, "PROJECT_NOT_FOUND");
        shop.read(hall).refused(404, "REWARD_NOT_FOUND");
        api.get("/internal/pools/" + pool).refused(404, "POOL_NOT_FOUND");
        assertThat(api.get("/internal/projects").body())
                .doesNotContain(shop.projectId().toString());
        int runs = 0;
        for (; !purged(); runs++) {
            assertThat(api.get("/internal/audit").at("/discrepancies")).isEqualTo("[]");
            node.bean(ProjectPurgeJob.class).run(Set.of());
        }

        assertThat(runs).isGreaterThan(2);
        assertThat(database.dump("%").lines())
                .noneMatch(row -> Stream.of(pool, record, hall, ticket.id(), ticket.user())
                        .anyMatch(id -> row.contains(id.toString())));
        api.post("/internal/rewards", shop.rewardBody(1)).conflict("PROJECT_ENDED");
        before.confirm().ok();
        node.bean(EventFeed.class).numberNewEvents();
        assertThat(atTheEnd.readOn()).hasSize(read + 1);
        assertThat(api.get("/internal/events?after=" + inTheMiddle).ok().each("/items", "fundingId"))
                .containsExactly(before.id().toString(), before.id().toString());
        neighbour.audit();
    }

    @Test
    void aSharedReservationIsInTheWayAndARelayThatIsBehindIsWaitedFor() {
        UUID record = shop.reward(9);
        Funding mixed =
                shop.funding(item(record, 1), item(neighbour.reward(9), 1)).paid();
        shop.patch(record, "closesAt", "2020-01-01T00:00:00Z").ok();
        assertThat(shop.delete().conflict("STOCK_IN_USE").at("/detail")).contains("another project");
        mixed.restore().ok();
        shop.delete().expect(202);
        EventFeed feed = node.bean(EventFeed.class);
        ProjectPurgeJob purge = node.bean(ProjectPurgeJob.class);

        purge.run(Set.of());
        feed.numberNewEvents();
        node.bean(RelayPositions.class).begin("slow", feed.head() - 1);
        purge.run(Set.of("slow"));
        assertThat(new FeedReader(api, "&projectId=" + shop.projectId()).readOn())
                .hasSize(3);

        database.sql().update("update relay set position = ?", feed.head());
        purge.run(Set.of("slow"));
        purge.run(Set.of("slow"));
        assertThat(purged()).isTrue();
        mixed.read().refused(404, "RESERVATION_NOT_FOUND");
        neighbour.audit();
    }

    private boolean purged() {
        return database.sql()
                .queryForObject("select purged from project where id = ?", Boolean.class, shop.projectId());
    }
}
