package io.rewardstock.domain.reward;

import jakarta.persistence.Embedded;
import jakarta.persistence.Entity;
import jakarta.persistence.FetchType;
import jakarta.persistence.Id;
import jakarta.persistence.ManyToOne;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

@Entity
public class RewardOption {
    @Id
    private UUID id;

    @ManyToOne(fetch = FetchType.LAZY)
    private Reward reward;

    @SuppressWarnings("UnusedVariable") // Hibernate orders by it.
    private int position;

    @Embedded
    private OptionTerms terms;

    private long held;
    private long sold;

    /** The row stays, because past reservations are exported with its name. */
    private boolean deleted;

    protected RewardOption() {}

    RewardOption(UUID id, Reward reward, int position, OptionTerms terms) {
        this.id = id;
        this.reward = reward;
        this.position = position;
        this.terms = terms.tidied();
    }

    RewardOption(UUID id, Reward reward, int position, OptionTerms terms, Counters counters, boolean deleted) {
        this.id = id;
        this.reward = reward;
        this.position = position;
        this.terms = terms;
        this.held = counters.held();
        this.sold = counters.sold();
        this.deleted = deleted;
    }

    public UUID id() {
        return id;
    }

    public OptionTerms terms() {
        return terms;
    }

    /** Null for any seat, as for an item with no option. */
    public static @Nullable String categoryOf(@Nullable RewardOption option) {
        return option == null ? null : option.terms.category();
    }

    public Counters counters() {
        return new Counters(terms.totalQuantity(), held, sold);
    }

    boolean deleted() {
        return deleted;
    }

    public void edit(OptionTerms newTerms) {
        terms = newTerms.tidied();
        reward.touch();
    }

    public void count(long moreHeld, long moreSold) {
        held += moreHeld;
        sold += moreSold;
    }

    void delete() {
        deleted = true;
    }
}
