package io.rewardstock.api.faults;

import static io.rewardstock.api.support.Api.json;
import static io.rewardstock.api.support.Funding.item;
import static java.util.UUID.randomUUID;

import io.rewardstock.api.support.Answer;
import io.rewardstock.api.support.Funding;
import io.rewardstock.api.support.Shop;
import java.util.List;
import java.util.Random;
import java.util.UUID;
import tools.jackson.databind.JsonNode;

/** Stated amounts, imports, upgrades, chargebacks, and refunds that must find their way back through a gift. */
final class MoneyStories {
    private final Traffic traffic;
    private final Shop shop;
    private final UUID print;
    private final UUID ticket;
    private final UUID dinner;
    private final UUID balcony;

    MoneyStories(Traffic traffic) {
        this.traffic = traffic;
        shop = traffic.shop;
        print = shop.reward(8, "holdSeconds", 3);
        ticket = shop.reward(9, "holdSeconds", 3, "price", 3_000);
        dinner = shop.reward(9, "holdSeconds", 3, "price", 9_000);
        balcony = shop.hall("A", 9, "holdSeconds", 3);
    }

    void begin() {
        traffic.addBuyer(this::anUpgradeAndAChargeback);
        traffic.addBuyer(this::aGiftThatItsOwnerAddsTo);
        traffic.addBuyer(random -> aGiftThatGrowsAndShrinks(ticket, random));
        traffic.addBuyer(random -> aGiftThatGrowsAndShrinks(balcony, random));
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
                            .imports(
                                    order,
                                    "confirmedAt",
                                    "2020-03-02T09:00:00Z",
                                    "reference",
                                    "ORD-" + order.id(),
                                    "refunds",
                                    List.of(json("amount", 700, "at", "2020-04-01T09:00:00Z"))));
            if (imported.at("/results/0/status").equals("200")) {
                giveAndRefund(order, 1, random);
            }
        });
    }

    private void anUpgradeAndAChargeback(Random random) {
        Funding order = shop.funding(ticket, 1);
        Funding hold = order.again().withItems(item(dinner, 1));
        if (!traffic.buys(order, random)) {
            return;
        }
        boolean cardIsAccepted = random.nextInt(4) > 0;
        if (traffic.send(hold, random, Funding::reserve, true).status() == 200 && cardIsAccepted) {
            traffic.send(order, random, each -> each.addHold(hold, 2, item(dinner, 1)), false);
        }
        String chargeback = "/internal/rewards/restore-stock/%1$s?settled=true&payerFundingId=%1$s&payerUserId=%2$s"
                .formatted(order.id(), order.user());
        traffic.send(order, random, each -> each.asUser().post(chargeback, null), false);
    }

    /** The friend has paid more than the ticket cost, so only a check of each unit can tell who is owed its price. */
    private void aGiftThatItsOwnerAddsTo(Random random) {
        Funding order = shop.funding(ticket, 1);
        Funding given = order.by(randomUUID());
        if (!traffic.buys(order, random)) {
            return;
        }
        traffic.send(order, random, each -> each.transfer(given.user()), false);
        traffic.send(given, random, each -> each.changeAt(3, item(ticket, 1), item(dinner, 1)), false);
        traffic.send(given, random, each -> each.changeAt(4, item(dinner, 1)), false);
        traffic.send(given, random, Funding::restore, false);
    }

    /** Two people each pay for one unit of the same reward. The friend then returns the newer unit, or either seat. */
    private void aGiftThatGrowsAndShrinks(UUID reward, Random random) {
        Funding order = shop.funding(reward, 1);
        Funding given = order.by(randomUUID());
        if (!traffic.buys(order, random)) {
            return;
        }
        traffic.send(order, random, each -> each.transfer(given.user()), false);
        traffic.send(given, random, each -> each.changeAt(3, item(reward, 2)), false);
        JsonNode seats =
                traffic.resend(random, node -> given.via(node).read()).json().at("/reservedItems/0/seats");
        Object kept = seats.isEmpty()
                ? item(reward, 1)
                : Funding.seats(reward, seats.get(random.nextInt(seats.size())).asString());
        traffic.send(given, random, each -> each.changeAt(4, kept), false);
        traffic.send(given, random, Funding::restore, false);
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
