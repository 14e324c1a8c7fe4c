package io.rewardstock.domain.support;

import static java.util.UUID.randomUUID;
import static org.assertj.core.api.Assertions.assertThat;

import io.rewardstock.domain.access.Caller;
import io.rewardstock.domain.catalog.RewardView;
import io.rewardstock.domain.command.aftersale.Redeem;
import io.rewardstock.domain.command.aftersale.Transfer;
import io.rewardstock.domain.command.aftersale.TransferPart;
import io.rewardstock.domain.command.aftersale.TransferTerms;
import io.rewardstock.domain.command.projects.DescribeProject;
import io.rewardstock.domain.command.rooms.Join;
import io.rewardstock.domain.command.rooms.OpenRoom;
import io.rewardstock.domain.command.sales.Confirm;
import io.rewardstock.domain.command.sales.DecideQueued;
import io.rewardstock.domain.command.sales.Enqueue;
import io.rewardstock.domain.command.sales.Reserve;
import io.rewardstock.domain.command.sales.Restore;
import io.rewardstock.domain.command.terms.BlockSeats;
import io.rewardstock.domain.command.terms.CreatePool;
import io.rewardstock.domain.command.terms.CreateReward;
import io.rewardstock.domain.command.terms.DeleteReward;
import io.rewardstock.domain.command.terms.LoadSeatPlan;
import io.rewardstock.domain.execution.RewardStockService;
import io.rewardstock.domain.pool.PoolTerms;
import io.rewardstock.domain.port.StockRepository;
import io.rewardstock.domain.reservation.Bypass;
import io.rewardstock.domain.reservation.Item;
import io.rewardstock.domain.reservation.Reservation;
import io.rewardstock.domain.seat.Seat;
import io.rewardstock.domain.seat.SeatPlan;
import io.rewardstock.domain.stock.Buyer;
import io.rewardstock.domain.stock.Command;
import io.rewardstock.domain.stock.PoolBuyer;
import io.rewardstock.domain.waitingroom.Waiter;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What the rules rely on a {@link StockRepository} for. It runs on the one in memory, which their tests use, and on PostgreSQL. */
public abstract class StockRepositoryContract {
    private final UUID projectId = randomUUID();
    private final Caller buyer = Caller.service(randomUUID());

    /** Writes to {@link #repository}, with no background job running. */
    protected abstract RewardStockService service();

    protected abstract StockRepository repository();

    protected abstract Instant now();

    @Test
    void aReservationComesBackAsItWasWrittenInEveryState() {
        UUID hall = hall();
        UUID roomed = reward(terms -> {});
        run(new BlockSeats(hall, List.of("A-1"), true));
        run(new OpenRoom(roomed, 0, null));
        UUID changed = hold(buyer, Sale.units(hall, 1));
        run(Sale.editOf(hall, terms -> terms.price = 7));
        UUID rejected = run(new Enqueue(randomUUID(), buyer, List.of(Sale.units(roomed, 1))))
                .fundingId();
        run(new DecideQueued(rejected));

        List<Reservation> written = List.of(
                run(new Reserve(
                        randomUUID(),
                        buyer,
                        List.of(Sale.seats(hall, "A-1")),
                        Set.of(Bypass.BLOCKED_SEATS),
                        null,
                        null,
                        false)),
                run(Sale.changeOf(changed, buyer, List.of(Sale.units(hall, 2)), null)),
                run(new Confirm(hold(buyer, Sale.units(hall, 1)), buyer.userId(), null)),
                run(new Enqueue(randomUUID(), buyer, List.of(Sale.seatsOrNearest(hall, "A-2")))),
                run(new Join(randomUUID(), new Caller(buyer.userId(), projectId), List.of(Sale.units(roomed, 1)))),
                run(new Restore(rejected, buyer)),
                run(new Restore(randomUUID(), buyer)));

        assertThat(repository()
                        .reservations(Stream.concat(
                                        Stream.of(randomUUID()),
                                        written.stream().map(Reservation::fundingId))
                                .toList())
                        .get()
                        .values())
                .containsExactlyInAnyOrderElementsOf(written);
        assertThat(repository().outlines(List.of(changed, randomUUID())))
                .hasSize(1)
                .extractingByKey(changed)
                .returns(Set.of(hall), StockRepository.ReservationOutline::rewardIds);
    }

    @Test
    void whatWasRedeemedOrTransferredComesBackAsItWasWritten() {
        UUID hall = hall();
        UUID paid = run(new Confirm(hold(buyer, Sale.seats(hall, "A-1", "A-2", "A-3")), buyer.userId(), null))
                .fundingId();
        TransferTerms gift = new TransferTerms(randomUUID(), null, Set.of(), null);
        run(new Redeem(paid, buyer, randomUUID(), List.of(Sale.seats(hall, "A-2")), null));
        Reservation part = run(new TransferPart(paid, buyer, gift, randomUUID(), List.of(Sale.seats(hall, "A-1"))));
        Reservation rest = run(new Transfer(paid, buyer, gift));
        Buyer recipient = new Buyer(hall, gift.toUserId());

        assertThat(repository()
                        .reservations(List.of(paid, part.fundingId()))
                        .get()
                        .values())
                .containsExactlyInAnyOrder(part, rest);
        assertThat(repository().purchases(List.of(recipient)).get()).isEqualTo(Map.of(recipient, 3L));
    }

    @Test
    void aConfirmedAmountOutlastsAChange() {
        UUID reward = reward(terms -> {});
        UUID paid = hold(buyer, Sale.units(reward, 2));
        run(new Confirm(paid, buyer.userId(), null));
        run(Sale.changeOf(paid, buyer, List.of(Sale.units(reward, 1)), null));

        assertThat(repository().confirmedAmounts(List.of(paid, hold(buyer, Sale.units(reward, 1)))))
                .isEqualTo(Map.of(paid, 200L));
    }

    @Test
    void purchasesCountHeldAndSoldUnitsOfRewardsAndPools() {
        UUID pool = run(new CreatePool(randomUUID(), projectId, new PoolTerms("Pressing", 99L, 50)))
                .pool()
                .poolId();
        UUID single = reward(terms -> terms.draws = Terms.draw(pool, 1));
        UUID box = reward(terms -> terms.draws = Terms.draw(pool, 3));
        hold(buyer, Sale.units(single, 2), Sale.units(box, 1));
        run(new Confirm(hold(buyer, Sale.units(box, 1)), buyer.userId(), null));
        run(new Restore(hold(buyer, Sale.units(box, 4)), buyer));
        Buyer own = new Buyer(box, buyer.userId());
        Buyer stranger = new Buyer(box, randomUUID());
        PoolBuyer ofPool = new PoolBuyer(pool, buyer.userId());

        Map<Buyer, Long> units = repository().purchases(List.of(own, stranger)).get();
        assertThat(List.of(units.get(own), units.getOrDefault(stranger, 0L))).containsExactly(2L, 0L);
        assertThat(repository().poolPurchases(List.of(ofPool)).get()).isEqualTo(Map.of(ofPool, 8L));
    }

    @Test
    void pageHoldsAreOneUsersPendingOnesFromAPage() {
        Item one = Sale.units(reward(terms -> {}), 1);
        Caller page = new Caller(buyer.userId(), projectId);
        UUID pending = hold(page, one);
        hold(buyer, one);
        hold(new Caller(randomUUID(), projectId), one);
        run(new Confirm(hold(page, one), buyer.userId(), 100L));

        assertThat(repository().pageHolds(List.of(buyer.userId())).get())
                .extracting(Reservation::fundingId)
                .containsExactly(pending);
    }

    @Test
    void aRoomsFrontIsTheWantedPartiesInOrder() {
        UUID reward = reward(terms -> {});
        run(new OpenRoom(reward, 0, null));
        List<Reservation> line = Stream.of(1, 2, 3, 1, 2, 1)
                .map(size ->
                        run(new Join(randomUUID(), Caller.service(randomUUID()), List.of(Sale.units(reward, size)))))
                .toList();
        run(new Restore(line.get(0).fundingId(), line.get(0).origin().owner()));
        List<Buyer> buyers = line.stream()
                .limit(2)
                .map(waiter -> new Buyer(reward, waiter.userId()))
                .toList();

        assertThat(repository().frontOfRoom(reward, party -> party.quantity() < 3, 3, now()))
                .extracting(Waiter::fundingId)
                .isEqualTo(Stream.of(1, 3, 4).map(i -> line.get(i).fundingId()).toList());
        assertThat(repository().waitingFundings(buyers).get())
                .isEqualTo(Map.of(buyers.get(1), line.get(1).fundingId()));
    }

    @Test
    void aProjectHasItsDeletedRewardsItsPlansAndACurrency() {
        RewardView hall = run(new BlockSeats(hall(), List.of(), true));
        UUID deleted = run(new DeleteReward(reward(terms -> {}))).rewardId();
        UUID other = run(new DescribeProject(randomUUID(), "Abroad", "USD", null));

        assertThat(repository().rewardIdsOfProject(projectId)).containsExactlyInAnyOrder(hall.rewardId(), deleted);
        assertThat(repository().plans().plan(hall.seatPlanId()).size()).isEqualTo(6);
        assertThat(repository().currencies(List.of(projectId, other)))
                .isEqualTo(Map.of(projectId, "KRW", other, "USD"));
    }

    private UUID reward(Consumer<Terms> more) {
        Terms terms = new Terms();
        more.accept(terms);
        return run(new CreateReward(randomUUID(), projectId, terms.build(), List.of()))
                .reward()
                .rewardId();
    }

    private UUID hall() {
        List<Seat> seats = IntStream.rangeClosed(1, 6)
                .mapToObj(number -> new Seat("", "A", "" + number, number))
                .toList();
        return run(new LoadSeatPlan(reward(terms -> {}), new SeatPlan(randomUUID(), seats), null))
                .rewardId();
    }

    private UUID hold(Caller caller, Item... items) {
        return run(new Reserve(randomUUID(), caller, List.of(items))).fundingId();
    }

    private <R> R run(Command<R> command) {
        return service().executeJob(List.of(command)).get(0).answer().join().value();
    }
}
