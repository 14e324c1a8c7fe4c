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
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;

/** Histories lose what an earlier release did not store, and must read as they did. */
class BillingBackfillTest {
    @Test
    void anOlderHistoryHasTheSameEntriesWhoeverReachesItFirst() throws Exception {
        TestDatabase database = Servers.newDatabase();
        MovableClock clock = new MovableClock();

        try (Node node = new Node(database, clock)) {
            Api api = node.api();
            Shop shop = new Shop(api);
            UUID friday = shop.reward(99, "price", 100);
            UUID saturday = shop.reward(99, "price", 70);
            UUID parking = shop.reward(99, "price", 3, "addOnTo", List.of(saturday));
            Funding buyer = shop.funding(friday, 4).paid();
            Funding friend = shop.funding();
            Funding third = shop.funding();
            buyer.transferPart(friend, Funding.item(friday, 3)).ok();
            friend.change(Funding.item(friday, 3), Funding.item(saturday, 1), Funding.item(parking, 1))
                    .ok();
            friend.transferPart(third, Funding.item(friday, 2)).ok();
            shop.funding(Funding.item(friday, 1), Funding.item(saturday, 1)).held();
            shop.funding(saturday, 1).paid().restore().ok();
            shop.cancel(saturday).ok();
            shop.settled(Shop.path(saturday));
            String entries = shop.billing("").at("/items");
            node.stopJobs();
            node.bean(EventFeed.class).numberNewEvents();
            String events = api.get("/internal/events").body();

            forgetEntries(database);
            assertThat(api.get("/internal/events").body()).isEqualTo(events);
            forgetEntries(database);
            assertThat(api.get("/internal/billing").at("/items")).isEqualTo(entries);
            forgetEntries(database);
            third.restore().ok();
            assertThat(third.read().each("/history/1/billing", "amount")).containsExactly("-73", "-127");
            shop.audit();
        }
    }

    private static void forgetEntries(TestDatabase database) {
        database.sql().execute("""
                update backfill set unbilled_up_to = (select max(id) from event_batch);
                update event_row set status = null, billing = null;
                update reservation set givers = null, payments = null""");
    }
}
