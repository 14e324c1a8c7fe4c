package io.rewardstock.domain.model;

import io.rewardstock.domain.command.projects.EndProject;
import io.rewardstock.domain.command.rooms.Admit;
import io.rewardstock.domain.command.rooms.CloseRoom;
import io.rewardstock.domain.command.rooms.OpenRoom;
import io.rewardstock.domain.command.terms.BlockSeats;
import io.rewardstock.domain.command.terms.CancelReward;
import io.rewardstock.domain.project.Ending;
import io.rewardstock.domain.reward.Draws;
import io.rewardstock.domain.support.Sale;
import io.rewardstock.domain.support.Terms;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.UUID;

/** Draws the commands that change what is on sale, each with the way to put it to the model. */
final class Creator {

    private final ModelCatalog catalog;
    private final Model model;
    private final Random random;
    private final Instant start;

    Creator(ModelCatalog catalog, Random random, Instant start) {
        this.catalog = catalog;
        this.model = catalog.model;
        this.random = random;
        this.start = start;
    }

    Step edit() {
        int reward = random.nextInt(catalog.rewards.size());
        UUID id = catalog.rewards.get(reward);
        ModelReward terms = model.goods.get(reward);
        if (terms.rows > 0 && random.nextInt(3) == 0) {
            String seat = terms.blocked.size() > 1
                    ? Collections.min(terms.blocked)
                    : terms.row(random.nextInt(2)).get(random.nextInt(6));
            boolean blocked = !terms.blocked.contains(seat);
            return new Step(new BlockSeats(id, List.of(seat), blocked), () -> model.block(reward, seat, blocked));
        }
        int kind = random.nextInt(10);
        if (kind < 2) {
            int maxActive = random.nextInt(4);
            return new Step(new OpenRoom(id, maxActive, null), () -> model.setRoom(reward, maxActive));
        }
        if (kind < 4) {
            return new Step(new CloseRoom(id), () -> model.setRoom(reward, null));
        }
        int total = terms.rows > 0 ? terms.total : 2 + random.nextInt(9);
        long price = 100L + random.nextInt(50);
        int draws = random.nextInt(3);
        long opensAt = kind < 6 ? model.now + 8 : 0;
        long closesAt = kind == 6 ? model.now + 5 : 1_000_000;
        return new Step(
                Sale.editOf(id, edited -> {
                    edited.price = price;
                    edited.total = (long) total;
                    edited.opensAt = start.plusSeconds(opensAt);
                    edited.closesAt = start.plusSeconds(closesAt);
                    edited.draws = draws == 0 ? Draws.NONE : Terms.draw(catalog.pool, draws);
                }),
                () -> model.edit(reward, total, price, opensAt, closesAt, draws));
    }

    Step admit(int reward, List<UUID> line) {
        return new Step(
                new Admit(catalog.rewards.get(reward)),
                () -> model.admit(
                        reward,
                        line.stream()
                                .map(id -> model.bookings.get((int) id.getLeastSignificantBits()))
                                .filter(booking -> booking.is("WAITING"))
                                .toList()));
    }

    Step cancel(int reward, boolean refundRedeemed) {
        return new Step(
                new CancelReward(catalog.rewards.get(reward), refundRedeemed),
                () -> model.afterSale.cancel(reward, refundRedeemed));
    }

    Step end(boolean funded) {
        long payBy = model.now + 25;
        boolean refundRedeemed = !funded && random.nextBoolean();
        return new Step(
                new EndProject(
                        catalog.projectId,
                        funded ? Ending.Outcome.FUNDED : Ending.Outcome.FAILED,
                        funded ? start.plusSeconds(payBy) : null,
                        null,
                        refundRedeemed),
                () -> model.end(funded ? payBy : null, refundRedeemed));
    }
}
