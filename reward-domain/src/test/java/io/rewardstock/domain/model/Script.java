package io.rewardstock.domain.model;

import static java.util.UUID.randomUUID;

import io.rewardstock.domain.catalog.RewardView;
import io.rewardstock.domain.command.aftersale.Gift;
import io.rewardstock.domain.command.aftersale.Redeem;
import io.rewardstock.domain.command.aftersale.Transfer;
import io.rewardstock.domain.command.aftersale.TransferPart;
import io.rewardstock.domain.command.aftersale.Unredeem;
import io.rewardstock.domain.command.projects.EndProject;
import io.rewardstock.domain.command.rooms.Admit;
import io.rewardstock.domain.command.rooms.CloseRoom;
import io.rewardstock.domain.command.rooms.Join;
import io.rewardstock.domain.command.rooms.OpenRoom;
import io.rewardstock.domain.command.sales.Change;
import io.rewardstock.domain.command.sales.Confirm;
import io.rewardstock.domain.command.sales.Expire;
import io.rewardstock.domain.command.sales.Extend;
import io.rewardstock.domain.command.sales.Reserve;
import io.rewardstock.domain.command.sales.Restore;
import io.rewardstock.domain.command.terms.BlockSeats;
import io.rewardstock.domain.command.terms.CancelReward;
import io.rewardstock.domain.command.terms.CreatePool;
import io.rewardstock.domain.command.terms.CreateReward;
import io.rewardstock.domain.command.terms.EditReward;
import io.rewardstock.domain.command.terms.LoadSeatPlan;
import io.rewardstock.domain.pool.PoolTerms;
import io.rewardstock.domain.project.Ending;
import io.rewardstock.domain.refusal.Outcome;
import io.rewardstock.domain.reservation.Caller;
import io.rewardstock.domain.reservation.Item;
import io.rewardstock.domain.reward.Draws;
import io.rewardstock.domain.reward.Metadata;
import io.rewardstock.domain.reward.OptionTerms;
import io.rewardstock.domain.reward.RewardTerms;
import io.rewardstock.domain.seat.Seat;
import io.rewardstock.domain.seat.SeatPlan;
import io.rewardstock.domain.support.Terms;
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
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Draws random commands, each with the way to put it to the model. */
final class Script {

    final Model model;
    final List<UUID> rewards = new ArrayList<>();

    private final Stage stage;
    private final UUID projectId = randomUUID();
    /** Who first named each funding, since the model knows it only once that has been decided. */
    private final Map<Integer, Integer> firstUsers = new HashMap<>();

    private final Random random;
    private final Instant start;
    private final Map<Integer, List<UUID>> options = new HashMap<>();
    private final UUID pool = randomUUID();
    private int newest;
    private Step lastAfterSale;

    Script(Stage stage, long seed, Instant start) {
        this.stage = stage;
        this.random = new Random(seed);
        this.start = start;
        Goods shirt = new Goods(7);
        shirt.limit = 3;
        shirt.optionTotals = new int[] {3, 5};
        Goods hall = new Goods(12);
        hall.limit = 5;
        hall.rows = 2;
        Goods theatre = new Goods(12);
        theatre.rows = 2;
        theatre.categorised = true;
        theatre.optionTotals = new int[] {12, 2, 12};
        Goods poster = new Goods(9);
        poster.main = 0;
        stage.must(new CreatePool(
                pool, projectId, new PoolTerms("Pressing", (long) Shelves.POOL_TOTAL, Shelves.POOL_LIMIT)));
        model = new Model(List.of(new Goods(9), shirt, hall, poster, theatre));
        model.goods.forEach(this::create);
    }

    int pause() {
        int seconds = random.nextInt(7);
        model.now += seconds;
        return seconds;
    }

    /** The service decides a batch's edits before its sales. */
    List<Step> batch() {
        List<Step> steps = new ArrayList<>(
                Stream.generate(this::edit).limit(random.nextInt(3)).toList());
        Stream.generate(() -> random.nextInt(4) == 0 ? afterSale() : sale())
                .limit(1 + random.nextInt(40))
                .forEach(steps::add);
        return steps;
    }

    Step admit(int reward, List<UUID> line) {
        return new Step(
                new Admit(rewards.get(reward)),
                () -> model.admit(
                        reward,
                        line.stream()
                                .map(id -> model.bookings.get((int) id.getLeastSignificantBits()))
                                .filter(booking -> booking.is("WAITING"))
                                .toList()));
    }

    Step end(boolean funded) {
        long payBy = model.now + 25;
        return new Step(
                new EndProject(
                        projectId,
                        funded ? Ending.Outcome.FUNDED : Ending.Outcome.FAILED,
                        funded ? start.plusSeconds(payBy) : null,
                        null),
                () -> model.end(funded ? payBy : null));
    }

    Step cancel(int reward) {
        return new Step(new CancelReward(rewards.get(reward)), () -> model.afterSale.cancel(reward));
    }

    /** A change that keeps the price of one of a paid booking's items, whose id only the service knows. */
    List<Step> swap() {
        int funding = paidOr(0);
        Booking booking = model.bookings.get(funding);
        if (booking == null || !booking.is("CONFIRMED")) {
            return List.of();
        }
        int lender = random.nextInt(booking.items.size());
        Booking.Units lending = booking.items.get(lender);
        List<Want> wants = wants();
        Change.Pricing pricing = new Change.Pricing(
                Map.of(0, stage.stored(fundingId(funding)).items().get(lender).reservationId()), null, false);
        return List.of(new Step(
                new Change(
                        fundingId(funding),
                        Caller.service(new UUID(1, booking.user)),
                        items(wants),
                        null,
                        Set.of(),
                        pricing,
                        null),
                () -> model.change(funding, booking.user, wants, lending)));
    }

    private int paidOr(int other) {
        List<Integer> paid = model.bookings.keySet().stream()
                .filter(key -> model.bookings.get(key).is("CONFIRMED"))
                .toList();
        return paid.isEmpty() || random.nextInt(6) == 0 ? other : paid.get(random.nextInt(paid.size()));
    }

    private Step afterSale() {
        if (lastAfterSale == null || random.nextInt(8) > 0) {
            lastAfterSale = drawAfterSale();
        }
        return lastAfterSale;
    }

    private int userOf(int funding) {
        Booking known = model.bookings.get(funding);
        int first = firstUsers.computeIfAbsent(funding, fresh -> random.nextInt(6));
        return random.nextInt(11) == 0 ? random.nextInt(6) : known == null ? first : known.user;
    }

    private Step drawAfterSale() {
        int funding = paidOr(newest + 1 - random.nextInt(8));
        Booking known = model.bookings.get(funding);
        int user = userOf(funding);
        int to = random.nextInt(6);
        Want own = known == null || known.items.isEmpty()
                ? wants().get(0)
                : known.wants().get(random.nextInt(known.items.size()));
        int quantity = 1 + random.nextInt(2);
        Want named = new Want(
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
        List<Want> scanned = random.nextInt(3) == 0 ? List.of() : List.of(named);
        int scan = known == null ? 0 : Math.max(0, known.scans.size() - random.nextInt(4) / 3);
        int standing = known == null
                ? 0
                : known.scans.keySet().stream()
                        .filter(key -> !known.scans.get(key).used().isEmpty())
                        .findFirst()
                        .orElse(0);
        int part = random.nextInt(9) == 0 ? newest : ++newest;
        UUID id = fundingId(funding);
        Caller caller = Caller.service(new UUID(1, user));
        Gift gift = new Gift(new UUID(1, to), null, Set.of(), null);
        int kind = random.nextInt(10);
        if (kind < 2 && to != user) {
            return new Step(new Transfer(id, caller, gift), () -> model.afterSale.transfer(funding, user, to));
        }
        if (kind < 4) {
            return new Step(
                    new TransferPart(id, caller, gift, fundingId(part), items(List.of(named))),
                    () -> model.afterSale.transferPart(funding, user, to, part, named));
        }
        return kind < 7
                ? new Step(
                        new Redeem(id, caller, new UUID(2, scan), items(scanned), null),
                        () -> model.afterSale.redeem(funding, user, scan, scanned))
                : new Step(
                        new Unredeem(id, caller, new UUID(2, standing), null),
                        () -> model.afterSale.undo(funding, user, standing));
    }

    UUID fundingId(int funding) {
        return new UUID(projectId.getMostSignificantBits(), funding);
    }

    private void create(Goods goods) {
        Terms terms = new Terms();
        terms.total = (long) goods.total;
        terms.price = goods.price;
        terms.limit = goods.limit;
        terms.holdSeconds = Model.HOLD;
        terms.addOnTo = goods.main < 0 ? List.of() : List.of(rewards.get(goods.main));
        List<OptionTerms> sizes = IntStream.range(0, goods.optionTotals.length)
                .mapToObj(i -> new OptionTerms(
                        "Size " + i,
                        7L * i,
                        (long) goods.optionTotals[i],
                        true,
                        Draws.NONE,
                        Metadata.NONE,
                        goods.categorised ? "C" + goods.rowOf(i) : null))
                .toList();
        RewardView reward = stage.must(new CreateReward(randomUUID(), projectId, terms.build(), sizes))
                .reward();
        if (goods.rows > 0) {
            List<Seat> seats = IntStream.range(0, 12)
                    .mapToObj(i -> new Seat(
                            "",
                            i < 6 ? "A" : "B",
                            "" + (i % 6 + 1),
                            i % 6,
                            goods.categorised ? new Seat.Traits("C" + i / 6, i == 0, null, null) : Seat.Traits.NONE))
                    .toList();
            stage.must(new LoadSeatPlan(reward.rewardId(), new SeatPlan(randomUUID(), seats), null));
        }
        options.put(
                rewards.size(),
                reward.options().stream().map(RewardView.OptionView::optionId).toList());
        rewards.add(reward.rewardId());
    }

    private Step edit() {
        int reward = random.nextInt(rewards.size());
        UUID id = rewards.get(reward);
        Goods terms = model.goods.get(reward);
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
                new EditReward(
                        id,
                        old -> Outcome.of(new RewardTerms(
                                old.name(),
                                null,
                                price,
                                (long) total,
                                old.purchaseLimitPerPerson(),
                                old.holdSeconds(),
                                start.plusSeconds(opensAt),
                                start.plusSeconds(closesAt),
                                true,
                                draws == 0 ? Draws.NONE : new Draws(List.of(new Draws.Draw(pool, draws))),
                                old.addOnTo(),
                                old.metadata()))),
                () -> model.edit(reward, total, price, opensAt, closesAt, draws));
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
        Booking known = model.bookings.get(funding);
        int user = userOf(funding);
        UUID id = fundingId(funding);
        Caller caller = Caller.service(new UUID(1, user));
        List<Want> wants = kind == 8 && known != null && known.first != null ? known.first : wants();
        Want alone = new Want(
                wants.get(0).reward(), wants.get(0).option(), wants.get(0).quantity(), List.of(), false);
        return switch (kind) {
            case 5, 6, 7, 9 ->
                new Step(new Join(id, caller, items(List.of(alone))), () -> model.join(funding, user, alone));
            case 10, 11 -> new Step(new Confirm(id, caller.userId(), null), () -> model.confirm(funding, user));
            case 12, 13, 14 -> new Step(new Restore(id, caller), () -> model.restore(funding, user));
            case 15, 16, 17 ->
                new Step(new Change(id, caller, items(wants), null), () -> model.change(funding, user, wants, null));
            case 18, 19 -> new Step(new Extend(id, caller), () -> model.extend(funding, user));
            case 20, 21, 22 -> new Step(new Expire(id), () -> model.expire(funding));
            default -> new Step(new Reserve(id, caller, items(wants)), () -> model.reserve(funding, user, wants));
        };
    }

    private List<Want> wants() {
        Map<List<Integer>, Want> wants = new LinkedHashMap<>();
        for (int count = 1 + random.nextInt(3); count > 0; count--) {
            int reward = Math.min(random.nextInt(rewards.size() + 1), rewards.size() - 1);
            Goods terms = model.goods.get(reward);
            int option = terms.optionTotals.length > 0 ? random.nextInt(terms.optionTotals.length) : Want.NO_OPTION;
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
                    new Want(
                            reward,
                            option,
                            quantity,
                            row.stream().limit(quantity).toList(),
                            !row.isEmpty() && random.nextBoolean()));
        }
        return List.copyOf(wants.values());
    }

    private List<Item> items(List<Want> wants) {
        return wants.stream()
                .map(want -> new Item(
                        rewards.get(want.reward()),
                        want.option() == Want.NO_OPTION
                                ? null
                                : options.get(want.reward()).get(want.option()),
                        want.quantity(),
                        want.seats(),
                        want.nearest()))
                .toList();
    }
}
