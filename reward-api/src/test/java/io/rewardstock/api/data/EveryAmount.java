package io.rewardstock.api.data;

import static io.rewardstock.api.support.Funding.item;

import io.rewardstock.api.support.Api;
import io.rewardstock.api.support.Funding;
import io.rewardstock.api.support.Shop;
import java.util.List;
import java.util.UUID;

/** The part of {@link EveryFeature} that is about money: a stated amount, an import, and a refund through a gift. */
final class EveryAmount {
    private EveryAmount() {}

    /** Answers the paths whose answers must never change. */
    static List<String> build(Api api) {
        Shop shop = new Shop(api);
        UUID print = shop.reward(9, "holdSeconds", null);
        Funding discounted = shop.funding(print, 3, "itemAmount", 1_000);
        discounted.reserveAs("ORD-1").ok();
        discounted.confirm().ok();
        Funding gift = shop.funding();
        discounted.transferPart(gift, item(print, 2)).ok();
        gift.change(item(print, 2, "itemAmount", 900)).ok();
        gift.change(item(print, 1)).ok();
        Funding imported = shop.funding(print, 1, "itemAmount", 4_400);
        shop.imports(imported, "confirmedAt", "2020-03-02T09:00:00Z", "reference", "ORD-2")
                .ok();
        shop.billing("");
        return List.of(
                discounted.path(),
                gift.path(),
                imported.path(),
                "/internal/billing",
                "/internal/billing/totals",
                "/internal/reservations?reference=ORD-2",
                shop.project() + "/summary");
    }
}
