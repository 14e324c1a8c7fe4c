package io.rewardstock.domain.pool;

import io.rewardstock.domain.reward.Counters;
import jakarta.persistence.Column;
import jakarta.persistence.Embedded;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Version;
import java.util.UUID;

/** Stock that several rewards of one project draw on. Its counts always equal what their counts and draws imply. */
@Entity
public class Pool {
    @Id
    private UUID id;

    /** Rooms and readers watch it to learn that the pool has changed. */
    @Version
    @SuppressWarnings("UnusedVariable") // Hibernate raises it.
    private long version;

    @Column(updatable = false)
    private UUID projectId;

    @Column(updatable = false)
    private UUID fingerprint;

    @Embedded
    private PoolTerms terms;

    /** Raised by edits, and never by sales. */
    private int revision = 1;

    private boolean deleted;
    private long held;
    private long sold;

    /** How many rewards, and how many options, draw on it. */
    private int rewardDraws;

    private int optionDraws;

    protected Pool() {}

    public Pool(UUID id, UUID projectId, UUID fingerprint, PoolTerms terms) {
        this.id = id;
        this.projectId = projectId;
        this.fingerprint = fingerprint;
        this.terms = terms.tidied();
    }

    /** A stored row, read without JPA. */
    public Pool(
            UUID id,
            long version,
            UUID projectId,
            UUID fingerprint,
            PoolTerms terms,
            int revision,
            boolean deleted,
            Counters counters,
            int rewardDraws,
            int optionDraws) {
        this.id = id;
        this.version = version;
        this.projectId = projectId;
        this.fingerprint = fingerprint;
        this.terms = terms;
        this.revision = revision;
        this.deleted = deleted;
        this.held = counters.held();
        this.sold = counters.sold();
        this.rewardDraws = rewardDraws;
        this.optionDraws = optionDraws;
    }

    public UUID id() {
        return id;
    }

    public UUID projectId() {
        return projectId;
    }

    public UUID fingerprint() {
        return fingerprint;
    }

    public PoolTerms terms() {
        return terms;
    }

    public int revision() {
        return revision;
    }

    public boolean limitsBuyers() {
        return !deleted && terms().purchaseLimitPerPerson() != null;
    }

    public boolean deleted() {
        return deleted;
    }

    public Counters counters() {
        return new Counters(terms.totalQuantity(), held, sold);
    }

    public int draws() {
        return rewardDraws + optionDraws;
    }

    public boolean drawnByOptions() {
        return optionDraws > 0;
    }

    public void edit(PoolTerms newTerms) {
        revision += terms.equals(newTerms.tidied()) ? 0 : 1;
        terms = newTerms.tidied();
    }

    public void count(long moreHeld, long moreSold) {
        held += moreHeld;
        sold += moreSold;
    }

    void countDraws(boolean ofOption, int more) {
        rewardDraws += ofOption ? 0 : more;
        optionDraws += ofOption ? more : 0;
    }

    public void delete() {
        deleted = true;
    }
}
