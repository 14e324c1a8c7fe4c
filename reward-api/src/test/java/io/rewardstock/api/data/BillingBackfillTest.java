package io.rewardstock.api.data;

import static org.assertj.core.api.Assertions.assertThat;

import io.rewardstock.api.support.Api;
import io.rewardstock.api.support.Funding;
import io.rewardstock.api.support.MovableClock;
import io.rewardstock.api.support.Node;
import io.rewardstock.api.support.Servers;
import io.rewardstock.api.support.Shop;
import io.rewardstock.api.support.TestDatabase;
import io.rewardstock.domain.query.EventFeed;
import java.sql.Connection;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;

/** Histories lose what an earlier release did not store, and must read as they did. */
class BillingBackfillTest {
    @Test
    void anOlderHistoryHasTheSameEntriesWhoeverReachesItFirst() throws Exception {
        TestDatabase database = Servers.newDatabase();
        MovableClock clock = new MovableClock();
        Shop shop;
        Funding untouched;
        Funding third;
        String events;
        String entries;
        try (Node node = new Node(database, clock)) {
            shop = new Shop(node.api());
            UUID friday = shop.reward(99, "price", 100);
            UUID saturday = shop.reward(99, "price", 70);
            UUID parking = shop.reward(99, "price", 3, "addOnTo", List.of(saturday));
            untouched = shop.funding(friday, 4).paid();
            Funding friend = shop.funding();
            third = shop.funding();
            untouched.transferPart(friend, Funding.item(friday, 3)).ok();
            friend.change(Funding.item(friday, 3), Funding.item(saturday, 1), Funding.item(parking, 1))
                    .ok();
            friend.transferPart(third, Funding.item(friday, 2)).ok();
            shop.funding(Funding.item(friday, 1), Funding.item(saturday, 1)).held();
            shop.funding(saturday, 1).paid().restore().ok();
            shop.cancel(saturday).ok();
            shop.settled(Shop.path(saturday));
            entries = shop.billing("").at("/items");
            node.bean(EventFeed.class).numberNewEvents();
            events = node.api().get("/internal/events").body();
        }
        for (String first : List.of("the feed", "the list", "a command")) {
            try (Node node = nodeWithoutEntries(database, clock)) {
                Api api = node.api();
                switch (first) {
                    case "the feed" ->
                        assertThat(api.get("/internal/events").body()).isEqualTo(events);
                    case "the list" ->
                        assertThat(api.get("/internal/billing").at("/items")).isEqualTo(entries);
                    default -> {
                        third.via(api).restore().ok();
                        assertThat(third.via(api).read().each("/history/1/billing", "amount"))
                                .containsExactly("-73", "-127");
                    }
                }
                new Shop(api, shop.projectId()).audit();
            }
        }
    }

    /** The node's job has found work to do, and is stopped before there is any. */
    private static Node nodeWithoutEntries(TestDatabase database, MovableClock clock) throws Exception {
        database.sql().execute("update backfill set unbilled_up_to = 1");
        Node node;
        try (Connection ignored = database.leaveOpen("select from backfill for update")) {
            node = new Node(database, clock);
            node.stopJobs();
        }
        database.sql().execute("""
                update backfill set unbilled_up_to = (select max(id) from event_batch);
                update event_row set status = null, billing = null;
                update reservation set givers = null, payments = null""");
        return node;
    }
}
