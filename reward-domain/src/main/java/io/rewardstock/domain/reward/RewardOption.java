package io.rewardstock.domain.reward;

import jakarta.persistence.Embedded;
import jakarta.persistence.Entity;
import jakarta.persistence.FetchType;
import jakarta.persistence.Id;
import jakarta.persistence.ManyToOne;
import java.util.UUID;

@Entity
public class RewardOption {
    @Id
    private UUID id;

    @ManyToOne(fetch = FetchType.LAZY)
    private Reward reward;

    @SuppressWarnings("UnusedVariable") // Hibernate orders by it.
    private int position;

    private String name;
    private long additionalPrice;

    @Embedded
    private Counters counters;
    /** The row stays, because past reservations are exported with its name. */
    private boolean deleted;

    protected RewardOption() {}

    RewardOption(UUID id, Reward reward, int position, OptionTerms terms) {
        this.id = id;
        this.reward = reward;
        this.position = position;
        this.name = terms.name();
        this.additionalPrice = terms.additionalPrice();
        this.counters = Counters.of(terms.totalQuantity());
    }

    public UUID id() {
        return id;
    }

    public OptionTerms terms() {
        return new OptionTerms(name, additionalPrice, counters.totalQuantity());
    }

    public Counters counters() {
        return counters;
    }

    boolean deleted() {
        return deleted;
    }

    public void edit(OptionTerms terms) {
        name = terms.name();
        additionalPrice = terms.additionalPrice();
        counters = counters.withTotal(terms.totalQuantity());
        reward.touch();
    }

    void count(long held, long sold) {
        counters = counters.plus(held, sold);
    }

    void delete() {
        deleted = true;
    }
}
