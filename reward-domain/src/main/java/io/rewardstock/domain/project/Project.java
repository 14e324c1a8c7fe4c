package io.rewardstock.domain.project;

import io.rewardstock.domain.refusal.Code;
import io.rewardstock.domain.refusal.Refusal;
import io.rewardstock.domain.text.Texts;
import jakarta.persistence.Embedded;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import java.time.Instant;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** What a project's rewards and pools have in common. Creating one of them, and ending the project, lock this row. */
@Entity
public class Project {
    /** An ending locks all of a project's rewards, deleted ones included, and a sale may lock all of its pools. */
    public static final int MAX_REWARDS = 5_000;

    public static final int MAX_POOLS = 500;
    /** A sale reads its buyer's purchases of each. */
    private static final int MAX_LIMITED_POOLS = 50;

    @Id
    private UUID id;

    /** How many have been created in it. */
    private int rewardCount;

    private int poolCount;
    /** How many of its pools have a purchase limit now. */
    private int limitedPoolCount;

    private @Nullable String name;

    /** With none, the service's default. */
    private @Nullable String currency;

    @Embedded
    private @Nullable Ending ending;

    /** Raised by a new name, currency or ending. */
    private int revision = 1;

    private @Nullable Instant deletionBeganAt;

    protected Project() {}

    public Project(UUID id) {
        this.id = id;
    }

    public UUID id() {
        return id;
    }

    public @Nullable String name() {
        return name;
    }

    public @Nullable String currency() {
        return currency;
    }

    public @Nullable Ending ending() {
        return ending;
    }

    public int revision() {
        return revision;
    }

    /** Answers whether that changed anything. */
    public boolean describe(String newName, @Nullable String newCurrency) {
        boolean changes =
                !Texts.unpadded(newName).equals(name) || (newCurrency != null && !newCurrency.equals(currency));
        name = Texts.unpadded(newName);
        currency = newCurrency == null ? currency : newCurrency;
        return changes;
    }

    public Optional<Refusal> checkRoomFor(int rewards, int pools) {
        return (rewards == 0 || rewardCount + rewards <= MAX_REWARDS) && (pools == 0 || poolCount + pools <= MAX_POOLS)
                ? Optional.empty()
                : Code.TOO_LARGE.found("A project may have " + MAX_REWARDS + " rewards and " + MAX_POOLS
                        + " pools, deleted ones included");
    }

    public Optional<Refusal> checkRoomForLimitedPool() {
        return limitedPoolCount < MAX_LIMITED_POOLS
                ? Optional.empty()
                : Code.TOO_LARGE.found("A project may have " + MAX_LIMITED_POOLS + " pools with a purchase limit");
    }

    public void countLimitedPools(int more) {
        limitedPoolCount += more;
    }

    public void count(int rewards, int pools) {
        rewardCount += rewards;
        poolCount += pools;
    }

    public void raiseRevision() {
        revision++;
    }

    public void end(Ending how) {
        revision++;
        ending = how;
    }

    public boolean deleted() {
        return deletionBeganAt != null;
    }

    public void delete(Instant now) {
        deletionBeganAt = now;
        name = null;
    }
}
