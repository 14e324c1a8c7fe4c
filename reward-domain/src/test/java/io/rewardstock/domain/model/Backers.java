package io.rewardstock.domain.model;

import io.rewardstock.domain.access.Caller;
import io.rewardstock.domain.command.aftersale.Redeem;
import io.rewardstock.domain.command.aftersale.Transfer;
import io.rewardstock.domain.command.aftersale.TransferPart;
import io.rewardstock.domain.command.aftersale.TransferTerms;
import io.rewardstock.domain.command.aftersale.Unredeem;
import io.rewardstock.domain.command.rooms.Join;
import io.rewardstock.domain.command.sales.Change;
import io.rewardstock.domain.command.sales.ChangeFromHold;
import io.rewardstock.domain.command.sales.Confirm;
import io.rewardstock.domain.command.sales.Expire;
import io.rewardstock.domain.command.sales.Extend;
import io.rewardstock.domain.command.sales.Import;
import io.rewardstock.domain.command.sales.Reserve;
import io.rewardstock.domain.command.sales.Restore;
import io.rewardstock.domain.command.sales.Settled;
import io.rewardstock.domain.reservation.Payer;
import io.rewardstock.domain.support.Sale;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.UUID;

/** Draws the commands on reservations, each with the way to put it to the model. */
final class Backers {

    private final SystemUnderTest stage;
    private final ModelCatalog catalog;
    private final Model model;
    private final Random random;
    /** Who first named each funding, since the model knows it only once that has been decided. */
    private final Map<Integer, Integer> firstUsers = new HashMap<>();

    private int newest;
    private Step lastAfterSale;

    Backers(SystemUnderTest stage, ModelCatalog catalog, Random random) {
        this.stage = stage;
        this.catalog = catalog;
        this.model = catalog.model;
        this.random = random;
    }

    Step next() {
        int kind = random.nextInt(40);
        return kind == 0 ? importPaid() : kind == 1 ? season() : kind <= 11 ? afterSale() : sale();
    }

    private Step season() {
        int funding = ++newest;
        int user = userOf(funding);
        int quantity = 1 + random.nextInt(2);
        List<ModelItem> wants = new ArrayList<>(List.of(
                new ModelItem(2, ModelItem.NO_OPTION, quantity, List.of(), false),
                new ModelItem(4, random.nextInt(3), quantity, List.of(), false)));
        Collections.shuffle(wants, random);
        return new Step(
                new Reserve(
                        catalog.fundingId(funding),
                        Caller.service(new UUID(1, user)),
                        catalog.items(wants),
                        Set.of(),
                        null,
                        null,
                        true),
                () -> model.reserveSameSeats(funding, user, wants));
    }

    private Step importPaid() {
        int funding = ++newest;
        int user = 100 + funding;
        ModelItem want = new ModelItem(0, ModelItem.NO_OPTION, 1, List.of(), false).costing(random.nextInt(200));
        return new Step(
                new Import(
                        catalog.fundingId(funding),
                        new UUID(1, user),
                        catalog.items(List.of(want)),
                        new Import.Times(Instant.EPOCH, Instant.EPOCH, null, List.of(), null),
                        null,
                        null),
                () -> model.importPaid(funding, user, want));
    }

    private List<ModelItem> someStated(List<ModelItem> wants) {
        return wants.stream()
                .map(want -> random.nextInt(4) == 0 ? want.costing(random.nextInt(200)) : want)
                .toList();
    }

    /** A change that keeps the price of one of a paid booking's items, whose id only the service knows. */
    List<Step> swap() {
        int funding = paidOr(0);
        ModelReservation booking = model.bookings.get(funding);
        if (booking == null || !booking.is("CONFIRMED")) {
            return List.of();
        }
        int lender = random.nextInt(booking.items.size());
        ModelReservation.Units lending = booking.items.get(lender);
        List<ModelItem> wants = wants();
        Change.Pricing pricing = new Change.Pricing(
                Map.of(
                        0,
                        stage.stored(catalog.fundingId(funding))
                                .items()
                                .get(lender)
                                .reservationId()),
                null,
                false,
                null);
        return List.of(new Step(
                new Change(
                        catalog.fundingId(funding),
                        Caller.service(new UUID(1, booking.user)),
                        catalog.items(wants),
                        null,
                        Set.of(),
                        pricing,
                        null),
                () -> model.change(funding, booking.user, wants, lending)));
    }

    /** A paid booking keeps most of its items with other quantities and amounts, or is restored. One of its payers may have settled that. */
    List<Step> amend() {
        int funding = paidOr(0);
        ModelReservation booking = model.bookings.get(funding);
        if (booking == null || booking.paid.isEmpty()) {
            return List.of();
        }
        String payer = random.nextBoolean()
                ? null
                : model.billing.payers.get(booking.paid.get(random.nextInt(booking.paid.size())));
        Settled settled = payer == null
                ? null
                : new Settled(new Payer(
                        catalog.fundingId(Integer.parseInt(payer.split(" ", -1)[0])),
                        new UUID(1, Integer.parseInt(payer.split(" ", -1)[1]))));
        UUID id = catalog.fundingId(funding);
        Caller caller = Caller.service(new UUID(1, booking.user));
        List<ModelItem> wants = someStated(booking.wants().stream()
                .map(own -> new ModelItem(
                        own.reward(),
                        own.option(),
                        Math.max(1, own.quantity() + random.nextInt(3) - 1),
                        List.of(),
                        false))
                .toList());
        return List.of(
                random.nextInt(6) == 0
                        ? new Step(
                                new Restore(id, caller, null, null, settled),
                                () -> model.settled(payer, () -> model.restore(funding, booking.user)))
                        : new Step(
                                new Change(
                                        id,
                                        caller,
                                        catalog.items(wants),
                                        null,
                                        Set.of(),
                                        new Change.Pricing(Map.of(), null, false, settled),
                                        null),
                                () -> model.settled(payer, () -> model.change(funding, booking.user, wants, null))));
    }

    /** A paid booking takes in a hold, mostly one of its owner's, and keeps some of what it has. */
    List<Step> upgrade() {
        int funding = paidOr(0);
        ModelReservation order = model.bookings.get(funding);
        List<Integer> holds = model.bookings.keySet().stream()
                .filter(key -> (order != null && model.bookings.get(key).user == order.user)
                        ? model.bookings.get(key).is("PENDING")
                                || random.nextInt(model.bookings.get(key).is("EXPIRED") ? 2 : 40) == 0
                        : random.nextInt(999) == 0)
                .toList();
        if (order == null || !order.is("CONFIRMED") || holds.isEmpty()) {
            return List.of();
        }
        int hold = holds.get(random.nextInt(holds.size()));
        List<ModelItem> staying = order.wants().stream()
                .map(own -> new ModelItem(
                        own.reward(), own.option(), Math.max(0, own.quantity() - random.nextInt(3)), List.of(), false))
                .filter(own -> own.quantity() > 0)
                .toList();
        List<ModelItem> wants = ModelUpgrades.wants(staying, model.bookings.get(hold));
        UUID id = catalog.fundingId(funding);
        return wants.isEmpty()
                ? List.of()
                : List.of(new Step(
                        new ChangeFromHold(
                                Sale.changeOf(
                                        id,
                                        Caller.service(new UUID(1, order.user)),
                                        catalog.items(wants),
                                        stage.stored(id).revision()),
                                catalog.fundingId(hold)),
                        () -> new ModelUpgrades(model).addHold(funding, hold, staying)));
    }

    private Step sale() {
        int kind = random.nextInt(23);
        List<Integer> open = model.bookings.keySet().stream()
                .filter(key -> !model.bookings.get(key).is("RESTORED"))
                .toList();
        int funding = kind < 8
                ? ++newest
                : open.isEmpty() || random.nextInt(3) == 0
                        ? newest + 1 - random.nextInt(6)
                        : open.get(random.nextInt(open.size()));
        ModelReservation known = model.bookings.get(funding);
        int user = userOf(funding);
        UUID id = catalog.fundingId(funding);
        Caller caller = Caller.service(new UUID(1, user));
        List<ModelItem> wants =
                kind == 8 && known != null && known.first != null && !known.first.isEmpty() && !known.sameSeats
                        ? known.first
                        : someStated(wants());
        ModelItem alone = new ModelItem(
                wants.get(0).reward(), wants.get(0).option(), wants.get(0).quantity(), List.of(), false);
        return switch (kind) {
            case 5, 6, 7, 9 ->
                new Step(new Join(id, caller, catalog.items(List.of(alone))), () -> model.join(funding, user, alone));
            case 10, 11 -> new Step(new Confirm(id, caller.userId(), null), () -> model.confirm(funding, user));
            case 12, 13, 14 -> new Step(new Restore(id, caller), () -> model.restore(funding, user));
            case 15, 16, 17 ->
                new Step(
                        Sale.changeOf(id, caller, catalog.items(wants), null),
                        () -> model.change(funding, user, wants, null));
            case 18, 19 -> new Step(new Extend(id, caller), () -> model.extend(funding, user));
            case 20, 21, 22 -> new Step(new Expire(id), () -> model.expire(funding));
            default ->
                new Step(new Reserve(id, caller, catalog.items(wants)), () -> model.reserve(funding, user, wants));
        };
    }

    private Step afterSale() {
        if (lastAfterSale == null || random.nextInt(8) > 0) {
            lastAfterSale = drawAfterSale();
        }
        return lastAfterSale;
    }

    private Step drawAfterSale() {
        int funding = paidOr(newest + 1 - random.nextInt(8));
        ModelReservation known = model.bookings.get(funding);
        int user = userOf(funding);
        int to = random.nextInt(6);
        ModelItem own = known == null || known.items.isEmpty()
                ? wants().get(0)
                : known.wants().get(random.nextInt(known.items.size()));
        int quantity = 1 + random.nextInt(2);
        ModelItem named = new ModelItem(
                own.reward(),
                own.option(),
                quantity,
                random.nextBoolean() || own.seats().size() < quantity
                        ? List.of()
                        : own.seats()
                                .subList(
                                        own.seats().size() - quantity,
                                        own.seats().size()),
                false);
        List<ModelItem> scanned = random.nextInt(3) == 0 ? List.of() : List.of(named);
        int scan = known == null ? 0 : Math.max(0, known.scans.size() - random.nextInt(4) / 3);
        int standing = known == null
                ? 0
                : known.scans.keySet().stream()
                        .filter(key -> !known.scans.get(key).used().isEmpty())
                        .findFirst()
                        .orElse(0);
        int part = random.nextInt(9) == 0 ? newest : ++newest;
        UUID id = catalog.fundingId(funding);
        Caller caller = Caller.service(new UUID(1, user));
        TransferTerms gift = new TransferTerms(new UUID(1, to), null, Set.of(), null);
        int kind = random.nextInt(10);
        if (kind < 2 && to != user) {
            return new Step(new Transfer(id, caller, gift), () -> model.afterSale.transfer(funding, user, to));
        }
        if (kind < 4) {
            return new Step(
                    new TransferPart(id, caller, gift, catalog.fundingId(part), catalog.items(List.of(named))),
                    () -> model.afterSale.transferPart(funding, user, to, part, named));
        }
        return kind < 7
                ? new Step(
                        new Redeem(id, caller, new UUID(2, scan), catalog.items(scanned), null),
                        () -> model.afterSale.redeem(funding, user, scan, scanned))
                : new Step(
                        new Unredeem(id, caller, new UUID(2, standing), null, false),
                        () -> model.afterSale.undo(funding, user, standing));
    }

    private int paidOr(int other) {
        List<Integer> paid = model.bookings.keySet().stream()
                .filter(key -> model.bookings.get(key).is("CONFIRMED"))
                .toList();
        return paid.isEmpty() || random.nextInt(6) == 0 ? other : paid.get(random.nextInt(paid.size()));
    }

    private int userOf(int funding) {
        ModelReservation known = model.bookings.get(funding);
        int first = firstUsers.computeIfAbsent(funding, fresh -> random.nextInt(6));
        return random.nextInt(11) == 0 ? random.nextInt(6) : known == null ? first : known.user;
    }

    private List<ModelItem> wants() {
        Map<List<Integer>, ModelItem> wants = new LinkedHashMap<>();
        for (int count = 1 + random.nextInt(3); count > 0; count--) {
            int reward = Math.min(random.nextInt(catalog.rewards.size() + 1), catalog.rewards.size() - 1);
            ModelReward terms = model.goods.get(reward);
            int option =
                    terms.optionTotals.length > 0 ? random.nextInt(terms.optionTotals.length) : ModelItem.NO_OPTION;
            int quantity = 1 + random.nextInt(3);
            List<String> row = new ArrayList<>(
                    terms.rows > 0 && random.nextBoolean()
                            ? terms.row(
                                    terms.categorised && random.nextInt(9) > 0
                                            ? terms.rowOf(option)
                                            : random.nextInt(terms.rows))
                            : List.of());
            wants.values().stream()
                    .filter(other -> other.reward() == reward)
                    .forEach(other -> row.removeAll(other.seats()));
            Collections.shuffle(row, random);
            if (row.size() < quantity) {
                row.clear();
            }
            wants.put(
                    List.of(reward, option),
                    new ModelItem(
                            reward,
                            option,
                            quantity,
                            row.stream().limit(quantity).toList(),
                            !row.isEmpty() && random.nextBoolean()));
        }
        return List.copyOf(wants.values());
    }
}
