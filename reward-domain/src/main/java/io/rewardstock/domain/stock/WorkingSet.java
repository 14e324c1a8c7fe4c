package io.rewardstock.domain.stock;

import static java.util.Objects.requireNonNull;

import io.rewardstock.domain.access.Actor;
import io.rewardstock.domain.billing.Billing;
import io.rewardstock.domain.billing.Settlement;
import io.rewardstock.domain.catalog.Catalog;
import io.rewardstock.domain.catalog.Edit;
import io.rewardstock.domain.catalog.EditedFields;
import io.rewardstock.domain.catalog.LoadedValues;
import io.rewardstock.domain.pool.Pool;
import io.rewardstock.domain.project.Project;
import io.rewardstock.domain.reservation.EventType;
import io.rewardstock.domain.reservation.Note;
import io.rewardstock.domain.reservation.Reservation;
import io.rewardstock.domain.reservation.ReservedItem;
import io.rewardstock.domain.reservation.Status;
import io.rewardstock.domain.reservation.Transition;
import io.rewardstock.domain.reward.Reward;
import io.rewardstock.domain.seat.SeatMap;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The rows that a batch has loaded, with the changes that its commands have made so far. It checks no rules. */
public final class WorkingSet {
    private final Catalog catalog;
    private final Billing billing;
    private final LoadedValues<UUID, Reservation> reservations = new LoadedValues<>("Reservation");
    private final LoadedValues<UUID, Long> confirmedAmounts = new LoadedValues<>("The confirmed amount of");
    private final LoadedValues<UUID, String> restoredBy = new LoadedValues<>("The actor who restored");
    private final Preconditions preconditions = new Preconditions();
    private final Purchases purchases = new Purchases(preconditions);
    private final WaitingRoomPlaces places = new WaitingRoomPlaces();
    private final UnpaidHolds unpaid = new UnpaidHolds();
    private final Projects projects = new Projects();
    private final Writes writes = new Writes(
            new Writes.Created(projects.created(), new ArrayList<>(), new ArrayList<>()),
            new ArrayList<>(),
            new HashSet<>(),
            purchases.added(),
            places.drawn(),
            new HashMap<>(),
            new HashMap<>(),
            new HashMap<>(),
            new ArrayList<>(),
            preconditions);
    private Actor actor = Actor.SYSTEM;

    public WorkingSet(Catalog catalog) {
        this.catalog = catalog;
        this.billing = new Billing(catalog::billed);
    }

    public Catalog catalog() {
        return catalog;
    }

    public Purchases purchases() {
        return purchases;
    }

    public Preconditions preconditions() {
        return preconditions;
    }

    public WaitingRoomPlaces places() {
        return places;
    }

    public UnpaidHolds unpaid() {
        return unpaid;
    }

    public Projects projects() {
        return projects;
    }

    /** Sets the actor of the steps and edits that follow. */
    public void actAs(Actor next) {
        actor = next;
    }

    public Actor actor() {
        return actor;
    }

    public void loadReservations(Collection<UUID> asked, Map<UUID, Reservation> found) {
        reservations.load(asked, found);
        for (UUID fundingId : asked) {
            Reservation stored = found.get(fundingId);
            preconditions.revisions().put(fundingId, stored == null ? 0 : stored.revision());
        }
    }

    public @Nullable Reservation reservation(UUID fundingId) {
        return reservations.get(fundingId);
    }

    public void loadConfirmedAmounts(Collection<UUID> asked, Map<UUID, Long> found) {
        confirmedAmounts.load(asked, found);
    }

    /** What a confirmed reservation cost at that step. */
    public @Nullable Long confirmedAmount(UUID fundingId) {
        return confirmedAmounts.get(fundingId);
    }

    public void loadRestoredBy(Collection<UUID> asked, Map<UUID, String> found) {
        restoredBy.load(asked, found);
    }

    /** Null if its history names no actor. */
    public @Nullable String restoredBy(UUID fundingId) {
        return restoredBy.get(fundingId);
    }

    public void add(Reward reward) {
        catalog.add(reward);
        Project project = projects.findOrCreate(reward.projectId());
        project.count(1, 0);
        reward.stamp(project.ending());
        reward.noteDraws();
        writes.created().rewards().add(reward);
    }

    public void add(Pool pool) {
        catalog.add(pool);
        Project project = projects.findOrCreate(pool.projectId());
        project.count(0, 1);
        project.countLimitedPools(pool.limitsBuyers() ? 1 : 0);
        writes.created().pools().add(pool);
    }

    /** All of a project's rewards, with those that this batch has created. */
    public List<Reward> rewardsOf(UUID projectId) {
        return Stream.concat(
                        projects.rewardIds(projectId).stream()
                                .map(catalog::rewardEvenIfDeleted)
                                .filter(Objects::nonNull),
                        writes.created().rewards().stream()
                                .filter(reward -> reward.projectId().equals(projectId)))
                .toList();
    }

    /** Makes an edit. If it changes anything, that is the reward's next revision. */
    public void edit(Reward reward, Instant now, List<Edit.FieldChange> unseen, Runnable edit) {
        edit(reward, now, unseen, true, () -> {
            edit.run();
            reward.noteDraws();
        });
    }

    /** For an edit that leaves options and draws alone, so that they need not be loaded. */
    public void editOwnRow(Reward reward, Instant now, Runnable edit) {
        edit(reward, now, List.of(), false, edit);
    }

    private void edit(Reward reward, Instant now, List<Edit.FieldChange> unseen, boolean withOptions, Runnable edit) {
        EditedFields before = new EditedFields(reward, withOptions);
        edit.run();
        reward.touch();
        List<Edit.FieldChange> changes = new ArrayList<>(before.changesTo(new EditedFields(reward, withOptions)));
        changes.addAll(unseen);
        if (!changes.isEmpty()) {
            reward.raiseRevision();
            writes.edits()
                    .computeIfAbsent(reward.id(), id -> new ArrayList<>())
                    .add(new Edit(now, actor.name(), reward.revision(), changes));
        }
    }

    public void replacePlan(Reward reward, SeatMap map) {
        catalog.replaceSeatMap(reward, map);
        writes.plans().put(reward.id(), map.plan());
    }

    /** Makes this the reservation's next revision. */
    public Reservation apply(EventType type, Reservation after, Instant now) {
        return apply(type, after, now, Note.NONE);
    }

    public Reservation apply(EventType type, Reservation after, Instant now, Note note) {
        return apply(type, bill(after, Settlement.DUE, now), now, note);
    }

    public Reservation apply(EventType type, Billing.Result billed, Instant now, Note note) {
        return apply(type, billed, now, actor, note);
    }

    /** The entries that a step would make. It changes nothing. */
    public Billing.Result bill(Reservation after, Settlement settlement, Instant now) {
        return billing.step(reservations.get(after.fundingId()), after, false, settlement, now);
    }

    public Billing billing() {
        return billing;
    }

    /** For the step by which an ending reaches a reservation. The service takes it, even on the way to someone's command. */
    public Reservation applyEnding(EventType type, Reservation after, Settlement settlement, Instant now) {
        return apply(
                type,
                billing.step(reservations.get(after.fundingId()), after, true, settlement, now),
                now,
                Actor.SYSTEM,
                Note.NONE);
    }

    /** Applies the two steps of giving a part away. */
    public void split(Reservation rest, Reservation part, Instant now, @Nullable String reason) {
        List<Reservation> sides = billing.split(requireNonNull(reservations.get(rest.fundingId())), rest, part);
        apply(
                EventType.TRANSFERRED,
                new Billing.Result(sides.get(0), List.of()),
                now,
                Note.ofTransfer(rest.userId(), part.fundingId(), reason));
        apply(
                EventType.TRANSFERRED,
                new Billing.Result(sides.get(1), List.of()),
                now,
                Note.ofTransfer(rest.userId(), rest.fundingId(), reason));
    }

    private Reservation apply(EventType type, Billing.Result billed, Instant now, Actor by, Note note) {
        Reservation after = billed.after();
        Reservation before = reservations.get(after.fundingId());
        if (before != null) {
            count(before, -1);
        }
        count(after, 1);
        reservations.put(after.fundingId(), after);
        // The write of a reservation checks its revision itself.
        preconditions.revisions().remove(after.fundingId());
        if (type == EventType.CONFIRMED || (type == EventType.IMPORTED && after.status() == Status.CONFIRMED)) {
            confirmedAmounts.put(after.fundingId(), after.totalAmount());
        } else if (type == EventType.RESTORED) {
            restoredBy.put(after.fundingId(), Actor.describe(by.name(), note.reason()));
        }
        writes.transitions().add(new Transition(type, before, after, now, by, note, billed.entries()));
        return after;
    }

    /** Also raises their rewards' versions, so that a concurrent command that read the old id rolls back. */
    public void erase(UUID userId, List<Reservation> naming) {
        naming.stream()
                .flatMap(stored -> stored.rewardIds().stream())
                .map(catalog::rewardEvenIfDeleted)
                .filter(Objects::nonNull)
                .forEach(Reward::touch);
        writes.erasures()
                .add(new Writes.Erasure(
                        userId, naming.stream().map(Reservation::fundingId).toList()));
    }

    /** Ends the batch. */
    public Writes finish() {
        writes.plansInUse().putAll(catalog.storeSeats());
        return writes;
    }

    private void count(Reservation reservation, int sign) {
        for (ReservedItem item : reservation.items()) {
            writes.projectIds().add(catalog.knownReward(item.rewardId()).projectId());
        }
        catalog.count(reservation, sign);
        purchases.count(catalog, reservation, sign);
        places.count(reservation, sign);
        unpaid.count(reservation, sign);
    }
}
