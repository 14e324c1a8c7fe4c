package io.rewardstock.domain.reward;

import static java.util.Objects.requireNonNull;

import io.rewardstock.domain.project.Ending;
import io.rewardstock.domain.refusal.Code;
import io.rewardstock.domain.refusal.Refusal;
import io.rewardstock.domain.seat.SeatMap;
import jakarta.persistence.Column;
import jakarta.persistence.Embedded;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Version;
import java.time.Instant;
import java.util.Collection;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The row that every change to a reward's stock, seats, room or reservations locks or fences on. */
@Entity
public class Reward {
    @Id
    private UUID id;

    /** The fence: a transaction that read an older version rolls back. */
    @Version
    private long version;

    /** Makes the row dirty, and so raises the version, when a change shows in no other column. */
    @Column(name = "changes")
    private long touches;

    @Column(updatable = false)
    private UUID projectId;

    @Column(updatable = false)
    private UUID fingerprint;

    @SuppressWarnings("UnusedVariable") // Hibernate stores it.
    @Column(updatable = false)
    private Instant createdAt;

    /** Raised by edits, and never by sales. */
    private int revision = 1;

    /** Whether it or an option draws on a pool. Without this, every sale would load the options to find out. */
    private boolean usesPools;

    private boolean deleted;
    private long held;
    private long sold;

    @Embedded
    private RewardTerms terms;

    @Embedded
    private Options options = new Options();

    @Embedded
    private Room room = new Room(null, null, 0, 0, 0);

    @Embedded
    private @Nullable Hall hall;

    @Embedded
    private @Nullable Ending ending;

    private @Nullable Instant cancelledAt;
    private boolean cancelRefundsRedeemed;
    private boolean projectDeleted;

    protected Reward() {}

    /** The fingerprint identifies the creation request, so that a resent one can be told from a clash of ids. */
    public Reward(UUID id, UUID projectId, UUID fingerprint, RewardTerms terms, Instant now) {
        this.id = id;
        this.projectId = projectId;
        this.fingerprint = fingerprint;
        this.createdAt = now;
        this.terms = terms.tidied();
    }

    /** A stored row, read without JPA. Its options are added by {@link Options#addStored}. */
    public Reward(
            UUID id,
            long version,
            UUID projectId,
            UUID fingerprint,
            Instant createdAt,
            int revision,
            boolean usesPools,
            boolean deleted,
            Counters counters,
            RewardTerms terms,
            int optionCount,
            Room room,
            @Nullable Hall hall,
            @Nullable Ending ending,
            @Nullable Instant cancelledAt,
            boolean cancelRefundsRedeemed,
            boolean projectDeleted) {
        this.id = id;
        this.version = version;
        this.projectId = projectId;
        this.fingerprint = fingerprint;
        this.createdAt = createdAt;
        this.revision = revision;
        this.usesPools = usesPools;
        this.deleted = deleted;
        this.held = counters.held();
        this.sold = counters.sold();
        this.terms = terms;
        this.options = new Options(optionCount);
        this.room = room;
        this.hall = hall;
        this.ending = ending;
        this.cancelledAt = cancelledAt;
        this.cancelRefundsRedeemed = cancelRefundsRedeemed;
        this.projectDeleted = projectDeleted;
    }

    public UUID id() {
        return id;
    }

    public long version() {
        return version;
    }

    public UUID projectId() {
        return projectId;
    }

    public UUID fingerprint() {
        return fingerprint;
    }

    public boolean deleted() {
        return deleted;
    }

    public int revision() {
        return revision;
    }

    public @Nullable Ending ending() {
        return ending;
    }

    public boolean usesPools() {
        return usesPools;
    }

    /** The pools that it or its options draw on. */
    public Set<UUID> poolIds() {
        return !usesPools || deleted ? Set.of() : drawnPoolIds();
    }

    private Set<UUID> drawnPoolIds() {
        Set<UUID> poolIds = new HashSet<>(terms.draws().poolIds());
        options.list().forEach(option -> poolIds.addAll(option.terms().draws().poolIds()));
        return poolIds;
    }

    public RewardTerms terms() {
        return terms;
    }

    public Counters counters() {
        return new Counters(terms.totalQuantity(), held, sold);
    }

    public Options options() {
        return options;
    }

    public Room room() {
        return room;
    }

    public @Nullable Hall hall() {
        return hall;
    }

    public boolean needsOption() {
        return options.count() > 0 && optionRequired();
    }

    /** A seat's price follows from its category, so a ticket type must always be named. */
    public boolean optionRequired() {
        return terms.optionRequired() || options.categorised();
    }

    /** Whether some of its free seats may not be picked for everyone. */
    public boolean restrictsSeats() {
        return hall != null && !hall.plain();
    }

    /** 0 if it has no plan. */
    public long seatCount() {
        return hall == null ? 0 : requireNonNull(terms.totalQuantity());
    }

    public boolean seated() {
        return hall != null;
    }

    /** Two sales of counted units come out the same in either order, but two picks of seats or two steps in a waiting room do not. */
    public boolean salesDependOnOrder() {
        return seated() || room.exists() || room.waiting() > 0 || room.active() > 0;
    }

    public void edit(RewardTerms newTerms, Instant now) {
        if (terms.openedBy(now) && !newTerms.openedBy(now)) {
            room = room.withNewDraw();
        }
        terms = newTerms.tidied();
    }

    public void addOption(@Nullable UUID chosenId, OptionTerms option) {
        options.add(this, chosenId, option);
    }

    public void count(long moreHeld, long moreSold) {
        held += moreHeld;
        sold += moreSold;
    }

    public void setRoom(Room newRoom) {
        room = newRoom;
    }

    public void setSeats(SeatMap map) {
        hall = new Hall(map);
        terms = terms.withTotal(map.plan().size());
    }

    public void freeSeats(Collection<Integer> ranks) {
        hall = requireNonNull(hall).without(ranks);
    }

    public void delete() {
        deleted = true;
        room = room.withSettings(null, null);
    }

    public boolean projectDeleted() {
        return projectDeleted;
    }

    public void deleteWithProject() {
        delete();
        projectDeleted = true;
    }

    public void stamp(@Nullable Ending projectsEnding) {
        ending = projectsEnding;
    }

    public void close(Instant now) {
        terms = terms.closedBy(now);
    }

    public @Nullable Instant cancelledAt() {
        return cancelledAt;
    }

    public boolean cancelRefundsRedeemed() {
        return cancelRefundsRedeemed;
    }

    /** A later call may add {@code refundRedeemed}, and never takes it back. */
    public void cancel(Instant now, boolean refundRedeemed) {
        cancelRefundsRedeemed |= refundRedeemed;
        if (cancelledAt == null) {
            cancelledAt = now;
            close(now);
        }
    }

    public Optional<Refusal> checkNotCancelled() {
        return cancelledAt == null
                ? Optional.empty()
                : Code.REWARD_ENDED.found("Reward " + id + " was cancelled at " + cancelledAt);
    }

    public void raiseRevision() {
        revision++;
    }

    /** After its creation, and after each edit. */
    public void noteDraws() {
        usesPools = !drawnPoolIds().isEmpty();
    }

    public void touch() {
        touches++;
    }

    public long touches() {
        return touches;
    }
}
