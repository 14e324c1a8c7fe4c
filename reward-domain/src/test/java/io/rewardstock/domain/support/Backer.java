package io.rewardstock.domain.support;

import static java.util.UUID.randomUUID;
import static org.assertj.core.api.Assertions.assertThat;

import io.rewardstock.domain.access.Caller;
import io.rewardstock.domain.catalog.Catalog;
import io.rewardstock.domain.command.aftersale.Redeem;
import io.rewardstock.domain.command.aftersale.Transfer;
import io.rewardstock.domain.command.aftersale.TransferPart;
import io.rewardstock.domain.command.aftersale.TransferTerms;
import io.rewardstock.domain.command.aftersale.Unredeem;
import io.rewardstock.domain.command.rooms.Join;
import io.rewardstock.domain.command.sales.Change;
import io.rewardstock.domain.command.sales.ChangeFromHold;
import io.rewardstock.domain.command.sales.Confirm;
import io.rewardstock.domain.command.sales.Enqueue;
import io.rewardstock.domain.command.sales.Expire;
import io.rewardstock.domain.command.sales.Extend;
import io.rewardstock.domain.command.sales.Reserve;
import io.rewardstock.domain.command.sales.Restore;
import io.rewardstock.domain.command.sales.Settled;
import io.rewardstock.domain.reservation.BillingEntry;
import io.rewardstock.domain.reservation.Bypass;
import io.rewardstock.domain.reservation.EventType;
import io.rewardstock.domain.reservation.Item;
import io.rewardstock.domain.reservation.Payer;
import io.rewardstock.domain.reservation.Reservation;
import io.rewardstock.domain.reservation.ReservedItem;
import io.rewardstock.domain.reservation.Transition;
import io.rewardstock.domain.waitingroom.Party;
import io.rewardstock.domain.waitingroom.Turn;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;

/** One user's funding. Each call answers the reservation's status, or the refusal's code. */
public record Backer(Sale sale, UUID fundingId, Caller caller) {
    public String reserves(Item... items) {
        return sale.run(reserve(items));
    }

    public Reserve reserve(Item... items) {
        return new Reserve(fundingId, caller, List.of(items));
    }

    public String reservesAsStaff(Item item, Bypass... bypass) {
        return sale.run(new Reserve(fundingId, caller, List.of(item), Set.of(bypass), null, null, false));
    }

    public String getsUntil(Instant deadline) {
        return sale.run(new Extend(fundingId, caller, deadline, deadline == null));
    }

    public Backer holding(Item... items) {
        assertThat(reserves(items)).isEqualTo("PENDING");
        return this;
    }

    public Backer paid() {
        assertThat(confirms()).isEqualTo("CONFIRMED");
        return this;
    }

    public Backer expired() {
        sale.now = stored().hold().expiresAt();
        assertThat(sale.run(new Expire(fundingId))).isEqualTo("true");
        return this;
    }

    public Backer waiting(Item item) {
        assertThat(joins(item)).isEqualTo("WAITING");
        return this;
    }

    public String joins(Item item) {
        return sale.run(new Join(fundingId, caller, List.of(item)));
    }

    public String queues(Item... items) {
        return sale.run(new Enqueue(fundingId, caller, List.of(items)));
    }

    public String changesTo(Item... items) {
        return sale.run(Sale.changeOf(fundingId, caller, List.of(items), null));
    }

    public String swaps(Map<Integer, UUID> keepPriceOf, Item... items) {
        return sale.run(new Change(
                fundingId,
                caller,
                List.of(items),
                null,
                Set.of(),
                new Change.Pricing(keepPriceOf, null, false, null),
                null));
    }

    /** With no payer named if that is null. */
    public String changesSettled(Backer payer, Item... items) {
        return sale.run(new Change(
                fundingId,
                caller,
                List.of(items),
                null,
                Set.of(),
                new Change.Pricing(Map.of(), null, false, settledBy(payer)),
                null));
    }

    /** At its present revision. */
    public String adds(Backer hold, Item... items) {
        return sale.run(new ChangeFromHold(
                Sale.changeOf(fundingId, caller, List.of(items), stored().revision()), hold.fundingId));
    }

    public String restoresSettled(Backer payer) {
        return sale.run(new Restore(fundingId, caller, null, null, settledBy(payer)));
    }

    private static Settled settledBy(Backer payer) {
        return new Settled(payer == null ? null : payer.payer());
    }

    public Payer payer() {
        return new Payer(fundingId, caller.userId());
    }

    public String confirms() {
        return confirms(null);
    }

    public String confirms(Long expectedAmount) {
        return sale.run(new Confirm(fundingId, caller.userId(), expectedAmount));
    }

    /** With no items, all that is left. */
    public String redeems(UUID redemptionId, Item... items) {
        return sale.run(redeem(redemptionId, items));
    }

    public Redeem redeem(UUID redemptionId, Item... items) {
        return new Redeem(fundingId, caller, redemptionId, List.of(items), null);
    }

    public Backer redeemed(Item... items) {
        assertThat(redeems(randomUUID(), items)).isEqualTo("CONFIRMED");
        return this;
    }

    public String undoes(UUID redemptionId) {
        return sale.run(new Unredeem(fundingId, caller, redemptionId, null, false));
    }

    public String gives(Backer to, Bypass... bypass) {
        return sale.run(
                new Transfer(fundingId, caller, new TransferTerms(to.caller.userId(), null, Set.of(bypass), null)));
    }

    /** As the other's funding. */
    public String givesPart(Backer to, Item... items) {
        return sale.run(new TransferPart(
                fundingId,
                caller,
                new TransferTerms(to.caller.userId(), null, Set.of(), null),
                to.fundingId,
                List.of(items)));
    }

    /** This funding as that user would act on it. */
    public Backer as(Backer user) {
        return new Backer(sale, fundingId, user.caller);
    }

    /** For each item. */
    public List<Integer> used() {
        return stored().items().stream().map(ReservedItem::redeemed).toList();
    }

    public String restores() {
        return sale.run(new Restore(fundingId, caller));
    }

    public String extendsHold() {
        return sale.run(new Extend(fundingId, caller));
    }

    /** The same user with another funding. */
    public Backer again() {
        return new Backer(sale, randomUUID(), caller);
    }

    /** Another user with the same funding. */
    public Backer stranger() {
        return new Backer(sale, fundingId, Caller.service(randomUUID()));
    }

    /** It may have five unpaid units of a reward. */
    public Backer onThePage() {
        return new Backer(sale, fundingId, new Caller(caller.userId(), sale.projectId, 5));
    }

    public Reservation stored() {
        return sale.memory.reservations.get(fundingId);
    }

    /** A rejected reservation answers why. */
    public String status() {
        return stored().refusal() == null
                ? stored().status().name()
                : stored().refusal().code().name();
    }

    public long amount() {
        return stored().totalAmount();
    }

    public List<String> seats() {
        return stored().items().stream().flatMap(item -> item.seats().stream()).toList();
    }

    public Instant deadline() {
        return stored().hold() == null ? null : stored().hold().expiresAt();
    }

    public List<EventType> history() {
        return sale.memory.events.stream()
                .filter(step -> step.after().fundingId().equals(fundingId))
                .map(Transition::type)
                .toList();
    }

    public List<BillingEntry> billing() {
        return sale.memory.events.stream()
                .filter(step -> step.after().fundingId().equals(fundingId))
                .flatMap(step -> step.billing().stream())
                .toList();
    }

    public Turn turn() {
        ReservedItem item = stored().items().get(0);
        long place = sale.memory.waiters.get(fundingId).place();
        Catalog catalog = sale.memory.catalog();
        return Turn.waiting(
                catalog,
                catalog.knownReward(item.rewardId()),
                new Party(item.optionId(), item.quantity()),
                place,
                () -> sale.memory.waiters.values().stream()
                        .filter(other -> other.place() < place)
                        .count(),
                sale.now);
    }
}
