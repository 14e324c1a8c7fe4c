package io.rewardstock.api.data;

import static io.rewardstock.api.support.Funding.item;
import static java.util.UUID.randomUUID;
import static org.awaitility.Awaitility.await;

import io.rewardstock.api.support.Api;
import io.rewardstock.api.support.Funding;
import io.rewardstock.api.support.Shop;
import java.util.List;
import java.util.UUID;

/** Gifts, redemptions, a cancelled reward, an erased person and a deleted project, for {@link EveryFeature}. */
final class EveryAfterSale {
    private EveryAfterSale() {}

    /** Returns the paths that read it all. */
    static List<String> build(Api api) {
        Shop venue = new Shop(api);
        UUID hall = venue.hall("A", 6);
        UUID night = venue.reward(9);
        Funding party = venue.funding(item(hall, 3), item(night, 1)).paid();
        Funding friend = venue.funding();
        party.transferPart(friend, item(hall, 1)).ok();
        UUID mistake = randomUUID();
        party.redeem(mistake).ok();
        party.unredeem(mistake).ok();
        party.redeem(randomUUID(), item(hall, 1)).ok();
        friend.transfer(randomUUID()).ok();
        venue.cancel(night).ok();
        venue.settled(Shop.path(night));
        api.call("DELETE", "/internal/users/" + friend.user(), null).ok();

        Shop gone = new Shop(api);
        UUID record = gone.reward(1);
        Funding purged = gone.funding(record, 1).paid();
        gone.patch(record, "closesAt", "2020-01-01T00:00:00Z").ok();
        gone.delete().expect(202);
        await().until(() -> purged.read().status() == 404);
        return List.of(
                party.path(),
                friend.path(),
                Shop.path(night),
                venue.project() + "/summary",
                "/internal/events?projectId=" + venue.projectId());
    }
}
