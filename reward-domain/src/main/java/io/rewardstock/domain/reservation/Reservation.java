package io.rewardstock.domain.reservation;

import static java.util.stream.Collectors.toSet;

import io.rewardstock.domain.access.Caller;
import io.rewardstock.domain.refusal.Refusal;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One funding's claim on stock. Each step returns the next revision.
 *
 * @param hold null when there is no deadline
 * @param roomRewardId the reward whose waiting room this reservation waits in or came through
 * @param queuedItems the request still to be decided, while {@code QUEUED}
 * @param pledge null unless a project of its items has ended
 * @param payments who paid for it, oldest first; empty while nobody but its owner has
 * @param addedTo for a hold that a change has used, the order that has its units now
 * @param itemsOmitted true only in a copy that {@link #limitedTo} has made for a reader
 */
public record Reservation(
        Origin origin,
        Status status,
        int revision,
        List<ReservedItem> items,
        @Nullable Hold hold,
        @Nullable Instant confirmedAt,
        @Nullable Refusal refusal,
        @Nullable UUID roomRewardId,
        List<Item> queuedItems,
        @Nullable Pledge pledge,
        Redemptions redemptions,
        List<Payment> payments,
        @Nullable UUID addedTo,
        boolean itemsOmitted) {

    /** A copy that can be edited, so that each step names only what it changes. */
    private static final class Draft {
        Origin origin;
        Status status;
        int revision = 1;
        List<ReservedItem> items;

        @Nullable
        Hold hold;

        @Nullable
        Instant confirmedAt;

        @Nullable
        Refusal refusal;

        @Nullable
        UUID roomRewardId;

        List<Item> queuedItems = List.of();

        @Nullable
        Pledge pledge;

        Redemptions redemptions = Redemptions.NONE;
        List<Payment> payments = List.of();

        @Nullable
        UUID addedTo;

        boolean itemsOmitted;

        Draft(Origin origin, Status status, List<ReservedItem> items) {
            this.origin = origin;
            this.status = status;
            this.items = items;
        }

        Reservation with(Consumer<Draft> edit) {
            edit.accept(this);
            return new Reservation(
                    origin,
                    status,
                    revision,
                    items,
                    hold,
                    confirmedAt,
                    refusal,
                    roomRewardId,
                    queuedItems,
                    pledge,
                    redemptions,
                    payments,
                    addedTo,
                    itemsOmitted);
        }
    }

    /**
     * How it came to be, and whose it is. Only a transfer changes it.
     *
     * @param fingerprint of the items as first sent; null when a restore came first
     * @param givenBy who had it before its latest transfer
     * @param givers everyone who had it, or the reservations that it was a part of, before. Erasure finds it by them
     * @param reference the platform's order number or a guest's name
     */
    public record Origin(
            UUID fundingId,
            Caller owner,
            @Nullable UUID fingerprint,
            Instant createdAt,
            @Nullable UUID givenBy,
            List<UUID> givers,
            @Nullable String reference) {
        public Origin(UUID fundingId, Caller owner, @Nullable UUID fingerprint, Instant createdAt) {
            this(fundingId, owner, fingerprint, createdAt, null, List.of(), null);
        }

        /** The same units in another user's hands, under this funding or a new one. */
        public Origin givenTo(UUID userId, UUID asFundingId, @Nullable UUID request, Instant madeAt) {
            List<UUID> allGivers = Stream.concat(givers.stream(), Stream.of(owner.userId()))
                    .distinct()
                    .toList();
            return new Origin(
                    asFundingId,
                    new Caller(userId, owner.pageProjectId()),
                    request,
                    madeAt,
                    owner.userId(),
                    allGivers,
                    reference);
        }

        /** A funding that was closed with no owner is anyone's. */
        public Caller ownerFor(Caller caller) {
            return fingerprint == null && owner.equals(Caller.NOBODY) ? caller : owner;
        }
    }

    public static Reservation queued(Origin origin, List<ReservedItem> quote, List<Item> request) {
        return new Draft(origin, Status.QUEUED, quote).with(first -> first.queuedItems = request);
    }

    public static Reservation waiting(Origin origin, ReservedItem quote) {
        return new Draft(origin, Status.WAITING, List.of(quote)).with(first -> first.roomRewardId = quote.rewardId());
    }

    public static Reservation held(
            Origin origin, int revision, List<ReservedItem> items, @Nullable Hold hold, @Nullable UUID roomRewardId) {
        return new Draft(origin, Status.PENDING, items).with(held -> {
            held.revision = revision;
            held.hold = hold;
            held.roomRewardId = roomRewardId;
        });
    }

    /** A funding that was restored before anything was reserved for it. */
    public static Reservation cancelled(Origin origin) {
        return new Draft(origin, Status.RESTORED, List.of()).with(first -> {});
    }

    public UUID fundingId() {
        return origin.fundingId();
    }

    public UUID userId() {
        return origin.owner().userId();
    }

    public Payer ownerAsPayer() {
        return new Payer(fundingId(), userId());
    }

    /** The cancelled main rewards that cover its add-ons, and that it may no longer have. */
    public Set<UUID> cancelledMainRewardIds() {
        return redemptions.all().isEmpty()
                ? Set.of()
                : items.stream()
                        .flatMap(item -> Stream.ofNullable(item.cancelledWith()))
                        .collect(toSet());
    }

    public long totalAmount() {
        return ReservedItem.total(items);
    }

    public Set<UUID> rewardIds() {
        return items.size() == 1
                ? Set.of(items.get(0).rewardId())
                : items.stream().map(ReservedItem::rewardId).collect(toSet());
    }

    /** The items that are out of stock on this reservation's account. */
    public List<ReservedItem> ownedItems() {
        return status.ownsStock() ? items : List.of();
    }

    /** The request for exactly the units and seats that it lists. */
    public List<Item> asRequest() {
        return items.stream().map(ReservedItem::asItem).toList();
    }

    /** Whether it is a funded project's pledge, still to be charged. */
    public boolean bound() {
        return status == Status.PENDING && (pledge == Pledge.BOUND || pledge == Pledge.BOUND_OWN_DEADLINE);
    }

    public @Nullable Instant expiresAt() {
        return hold == null ? null : hold.expiresAt();
    }

    public boolean dueAt(Instant now) {
        return status == Status.PENDING && hold != null && hold.dueAt(now);
    }

    /** As someone sees it who may know only of some rewards. A refusal's detail could name the others. */
    public Reservation limitedTo(Predicate<UUID> visibleRewards) {
        if (rewardIds().stream().allMatch(visibleRewards)) {
            return this;
        }
        return copy(seen -> {
            seen.items = items.stream()
                    .filter(item -> visibleRewards.test(item.rewardId()))
                    .toList();
            seen.refusal = refusal == null ? null : refusal.code().because("The reservation was rejected");
            seen.redemptions = redemptions.limitedTo(visibleRewards);
            seen.payments = List.of();
            seen.itemsOmitted = true;
        });
    }

    /** A hold that no longer has any of the room's reward stops counting towards the room. */
    public Reservation changed(List<ReservedItem> newItems, @Nullable Hold newHold) {
        return step(next -> {
            next.items = redemptions.marked(newItems);
            next.hold = newHold;
            next.roomRewardId =
                    newItems.stream().anyMatch(item -> item.rewardId().equals(roomRewardId)) ? roomRewardId : null;
        });
    }

    /** Part of a step, and no revision of its own. */
    public Reservation as(@Nullable Pledge newPledge) {
        return newPledge == pledge ? this : copy(same -> same.pledge = newPledge);
    }

    /** Part of a step, and no revision of its own. */
    public Reservation paidBy(List<Payment> all, List<ReservedItem> paidItems) {
        return copy(same -> {
            same.payments = all.stream().allMatch(payment -> payment.payer().equals(ownerAsPayer())) ? List.of() : all;
            same.items = paidItems;
        });
    }

    public Reservation redeemed(Redemptions all) {
        return step(next -> {
            next.items = all.marked(items);
            next.redemptions = all;
        });
    }

    public Reservation givenTo(UUID userId) {
        Origin given = origin.givenTo(userId, fundingId(), origin.fingerprint(), origin.createdAt());
        return step(next -> next.origin = given);
    }

    /** Units of it as a reservation of their own, paid for when it was. */
    public Reservation part(Origin ofPart, List<ReservedItem> units) {
        return new Draft(ofPart, status, units).with(part -> {
            part.confirmedAt = confirmedAt;
            part.pledge = pledge;
        });
    }

    /** A first revision as it stood elsewhere: cancelled, paid, or else held. */
    public Reservation imported(boolean cancelled, @Nullable Instant paidAt, Hold ifHeld) {
        return copy(first -> {
            first.status = cancelled ? Status.RESTORED : paidAt == null ? Status.PENDING : Status.CONFIRMED;
            first.confirmedAt = paidAt;
            first.hold = first.status == Status.PENDING ? ifHeld : null;
        });
    }

    public Reservation confirmed(Instant now) {
        return withStatus(Status.CONFIRMED, null, now, null);
    }

    public Reservation restored() {
        return withStatus(Status.RESTORED, null, confirmedAt, null);
    }

    public Reservation addTo(UUID orderId) {
        return restored().copy(used -> used.addedTo = orderId);
    }

    public Reservation expired() {
        return withStatus(Status.EXPIRED, hold, null, null);
    }

    public Reservation rejected(Refusal why) {
        return withStatus(Status.REJECTED, null, null, why.code().because(why.detail()));
    }

    private Reservation withStatus(
            Status newStatus, @Nullable Hold lastHold, @Nullable Instant paidAt, @Nullable Refusal why) {
        return step(next -> {
            next.status = newStatus;
            next.hold = lastHold;
            next.confirmedAt = paidAt;
            next.refusal = why;
            next.queuedItems = List.of();
        });
    }

    private Reservation step(Consumer<Draft> edit) {
        return copy(edit.andThen(next -> next.revision++));
    }

    private Reservation copy(Consumer<Draft> edit) {
        Draft draft = new Draft(origin, status, items);
        draft.revision = revision;
        draft.hold = hold;
        draft.confirmedAt = confirmedAt;
        draft.refusal = refusal;
        draft.roomRewardId = roomRewardId;
        draft.queuedItems = queuedItems;
        draft.pledge = pledge;
        draft.redemptions = redemptions;
        draft.payments = payments;
        draft.addedTo = addedTo;
        return draft.with(edit);
    }
}
