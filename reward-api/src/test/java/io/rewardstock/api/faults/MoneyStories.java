package io.rewardstock.api.faults;

import static io.rewardstock.api.support.Funding.item;

import io.rewardstock.api.support.Answer;
import io.rewardstock.api.support.Funding;
import io.rewardstock.api.support.Shop;
import java.util.List;
import java.util.Random;
import java.util.UUID;

/** Stated amounts, imports, and refunds that must find their way back through a gift. */
final class MoneyStories {
    private final Traffic traffic;
    private final Shop shop;
    private final UUID print;

    MoneyStories(Traffic traffic) {
        this.traffic = traffic;
        shop = traffic.shop;
        print = shop.reward(8, "holdSeconds", 3);
    }

    void begin() {
        traffic.addBuyer(random -> {
            Funding order = order(random);
            if (traffic.buys(order, random)) {
                giveAndRefund(order, 2, random);
            }
        });
        traffic.addBuyer(random -> {
            Funding order = order(random);
            Answer imported = traffic.sendBatch(
                    random,
                    node -> new Shop(node, shop.projectId())
                            .imports(order, "confirmedAt", "2020-03-02T09:00:00Z", "reference", "ORD-" + order.id()));
            if (imported.at("/results/0/status").equals("200")) {
                giveAndRefund(order, 1, random);
            }
        });
    }

    /** Three units, for an amount that seldom divides by three. */
    private Funding order(Random random) {
        return shop.funding(print, 3, "itemAmount", 1_000 + random.nextInt(90_000));
    }

    private void giveAndRefund(Funding order, int revision, Random random) {
        Funding gift = shop.funding();
        int lowered = random.nextInt(1_000);
        int raised = 1_000 + random.nextInt(5_000);
        traffic.send(order, random, each -> each.changeAt(revision, item(print, 3, "itemAmount", lowered)), false);
        traffic.send(order, random, each -> each.transferPart(gift, item(print, 2)), false);
        // The friend pays the rise, so the gift has two payers when half of it is returned.
        traffic.send(gift, random, each -> each.changeAt(1, item(print, 2, "itemAmount", raised)), false);
        traffic.send(gift, random, each -> each.changeAt(2, item(print, 1)), false);
        List.of(gift, order).forEach(each -> traffic.send(each, random, Funding::restore, false));
    }
}
