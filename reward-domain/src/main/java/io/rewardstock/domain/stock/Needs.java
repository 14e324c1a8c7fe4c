package io.rewardstock.domain.stock;

import io.rewardstock.domain.access.Caller;
import io.rewardstock.domain.catalog.Lookup;
import io.rewardstock.domain.reservation.Item;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;

/**
 * The rows that a command needs loaded. Reading anything else from the working set throws.
 *
 * @param rewards rewards to lock and load, with the pools that they draw on
 * @param reservations fundings whose reservations to load
 * @param extras what to load for each of those that is stored
 * @param buyers users whose purchases of the rewards to load
 */
public record Needs(
        Set<UUID> rewards,
        Set<UUID> reservations,
        Set<Extra> extras,
        Set<UUID> buyers,
        ForRoomsAndPages roomsAndPages,
        ForEdits edits) {

    public enum Extra {
        /** Its rewards count among {@code rewards}. */
        REWARDS,
        /** Its owner counts among {@code buyers}. */
        OWNERS_PURCHASES,
        /** It may go to one of {@code buyers}, with whatever it has by then. */
        RECIPIENT,
        /** It is wanted even while its project is being deleted. */
        EVEN_IF_DELETED,
        /** A key that is bound to one of its projects may act on it, and the command keeps to that key's items. */
        OWN_ITEMS_ONLY,
        /** Who restored it, if it was never confirmed. */
        RESTORED_BY,
        /** What it cost when it was confirmed. */
        CONFIRMED_AMOUNT
    }

    /**
     * What only rooms and pages need.
     *
     * @param places users whose place in a room to load
     * @param rooms rewards whose first waiters to load, with their reservations and purchases
     * @param unpaidOf users whose holds from a page to load
     */
    public record ForRoomsAndPages(Set<Buyer> places, Set<UUID> rooms, Set<UUID> unpaidOf) {
        public static final ForRoomsAndPages NONE = new ForRoomsAndPages(Set.of(), Set.of(), Set.of());
    }

    /**
     * What only edits need.
     *
     * @param pools more pools to lock and load, with their projects
     * @param projects projects to lock and load
     * @param rewardsOfProjects projects whose rewards all count among {@code rewards}
     * @param addOnsOf rewards whose add-ons count among {@code rewards}, with those add-ons' other main rewards
     */
    public record ForEdits(
            Set<UUID> pools, Set<UUID> projects, Set<UUID> rewardsOfProjects, Set<UUID> addOnsOf, Set<Lookup> lookups) {
        public static final ForEdits NONE = new ForEdits(Set.of(), Set.of(), Set.of(), Set.of(), Set.of());
    }

    private static final Needs NOTHING =
            new Needs(Set.of(), Set.of(), Set.of(), Set.of(), ForRoomsAndPages.NONE, ForEdits.NONE);

    public static Needs reward(UUID rewardId) {
        return NOTHING.andRewards(Set.of(rewardId));
    }

    public static Needs pool(UUID poolId) {
        return NOTHING.andPools(Set.of(poolId));
    }

    public static Needs project(UUID projectId) {
        return NOTHING.andProject(projectId);
    }

    public static Needs wholeProject(UUID projectId) {
        return NOTHING.with(new ForEdits(Set.of(), Set.of(projectId), Set.of(projectId), Set.of(), Set.of()));
    }

    public static Needs rewardWithAddOns(UUID rewardId) {
        return reward(rewardId).with(new ForEdits(Set.of(), Set.of(), Set.of(), Set.of(rewardId), Set.of()));
    }

    public static Needs rooms(Set<UUID> rewardIds) {
        return NOTHING.andRewards(rewardIds).with(new ForRoomsAndPages(Set.of(), rewardIds, Set.of()));
    }

    /** A reservation that may not exist yet, and what it takes to sell these items to this user. */
    public static Needs purchase(UUID fundingId, Caller caller, List<Item> items) {
        Set<UUID> buyer = Set.of(caller.userId());
        return new Needs(
                Item.rewardIds(items),
                Set.of(fundingId),
                Set.of(),
                buyer,
                caller.isPage() ? new ForRoomsAndPages(Set.of(), Set.of(), buyer) : ForRoomsAndPages.NONE,
                ForEdits.NONE);
    }

    /** A stored reservation and its rewards. */
    public static Needs reservation(UUID fundingId) {
        return new Needs(
                Set.of(), Set.of(fundingId), Set.of(Extra.REWARDS), Set.of(), ForRoomsAndPages.NONE, ForEdits.NONE);
    }

    /** The rewards whose options and pools it may read. A command on a whole project reads only the rewards' own rows. */
    public Set<UUID> rewardsInFull() {
        return edits.rewardsOfProjects.isEmpty() ? rewards : Set.of();
    }

    /** A page's allowance and a room's order have no row to guard, so only the rewards' locks keep them true. */
    public boolean needsLock() {
        return !roomsAndPages.equals(ForRoomsAndPages.NONE);
    }

    /** The fundings for which it wants this. */
    public Set<UUID> wanting(Extra extra) {
        return extras.contains(extra) ? reservations : Set.of();
    }

    public Needs and(Extra... more) {
        return new Needs(rewards, reservations, union(extras, List.of(more)), buyers, roomsAndPages, edits);
    }

    public Needs andReservation(UUID fundingId) {
        return new Needs(rewards, union(reservations, Set.of(fundingId)), extras, buyers, roomsAndPages, edits);
    }

    public Needs andRecipient(UUID userId) {
        return new Needs(rewards, reservations, extras, union(buyers, Set.of(userId)), roomsAndPages, edits)
                .and(Extra.RECIPIENT);
    }

    public Needs andPlace(Buyer buyer) {
        return with(new ForRoomsAndPages(Set.of(buyer), roomsAndPages.rooms, roomsAndPages.unpaidOf));
    }

    public Needs andRewards(Collection<UUID> more) {
        return new Needs(
                rewards.isEmpty() ? Set.copyOf(more) : union(rewards, more),
                reservations,
                extras,
                buyers,
                roomsAndPages,
                edits);
    }

    public Needs andPools(Set<UUID> more) {
        return with(new ForEdits(
                union(edits.pools, more), edits.projects, edits.rewardsOfProjects, edits.addOnsOf, edits.lookups));
    }

    public Needs andProject(UUID projectId) {
        return with(
                new ForEdits(edits.pools, Set.of(projectId), edits.rewardsOfProjects, edits.addOnsOf, edits.lookups));
    }

    public Needs and(Lookup lookup) {
        return with(new ForEdits(
                edits.pools,
                edits.projects,
                edits.rewardsOfProjects,
                edits.addOnsOf,
                union(edits.lookups, Set.of(lookup))));
    }

    private Needs with(ForRoomsAndPages other) {
        return new Needs(rewards, reservations, extras, buyers, other, edits);
    }

    private Needs with(ForEdits other) {
        return new Needs(rewards, reservations, extras, buyers, roomsAndPages, other);
    }

    private static <T> Set<T> union(Set<T> some, Collection<T> more) {
        Set<T> all = new HashSet<>(some);
        all.addAll(more);
        return all;
    }
}
