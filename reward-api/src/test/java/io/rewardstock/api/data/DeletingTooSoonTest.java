package io.rewardstock.api.data;

import static org.assertj.core.api.Assertions.assertThat;

import io.rewardstock.api.support.Api;
import io.rewardstock.api.support.Funding;
import io.rewardstock.api.support.Node;
import io.rewardstock.api.support.Shop;
import io.rewardstock.api.support.SpareNode;
import io.rewardstock.domain.job.EndingSweep;
import io.rewardstock.domain.query.EventFeed;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;

class DeletingTooSoonTest {
    @Test
    void aProjectGoesOnlyAfterItsRefundsAndThenNoReadButTheFeedShowsItsReservations() throws Exception {
        try (Node node = SpareNode.takeWithoutJobs()) {
            Api api = node.api();
            Shop failed = new Shop(api);
            Funding funding = failed.funding(failed.reward(5), 1).paid();
            failed.end(null).ok();
            Shop venue = new Shop(api);
            UUID night = venue.reward(5);
            venue.funding(night, 1).paid();
            venue.cancel(night).ok();

            failed.delete().conflict("STOCK_IN_USE");
            venue.delete().conflict("STOCK_IN_USE");
            node.bean(EndingSweep.class).run();
            failed.delete().expect(202);
            venue.delete().expect(202);

            funding.read().refused(404, "RESERVATION_NOT_FOUND");
            funding.turn().refused(404, "RESERVATION_NOT_FOUND");
            assertThat(List.of(
                            "/internal/reservations",
                            "/internal/reservations?status=RESTORED",
                            "/internal/reservations.csv",
                            "/console/reservations?id=" + funding.id()))
                    .allSatisfy(path -> assertThat(api.get(path).ok().body())
                            .doesNotContain(funding.id().toString()));
            node.bean(EventFeed.class).numberNewEvents();
            assertThat(api.get("/internal/events?projectId=" + failed.projectId())
                            .each("/items", "type"))
                    .containsExactly("RESERVED", "CONFIRMED", "RESTORED");
        }
    }
}
