package io.rewardstock.domain.reward;

import jakarta.persistence.CascadeType;
import jakarta.persistence.Embeddable;
import jakarta.persistence.OneToMany;
import jakarta.persistence.OrderBy;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A reward's options, in the order in which they were added. */
@Embeddable
public class Options {
    public static final int MAX = 200;

    /** Deleted options are loaded with the others, since past reservations name them. */
    public static final int MAX_EVER = 500;

    /** Spares a reward without options the query for them. */
    private int optionCount;

    @OneToMany(mappedBy = "reward", cascade = CascadeType.PERSIST)
    @OrderBy("position")
    private List<RewardOption> rows = new ArrayList<>();

    Options() {}

    public int count() {
        return optionCount;
    }

    public int countEver() {
        return rows.size();
    }

    public List<RewardOption> list() {
        return optionCount == 0
                ? List.of()
                : rows.stream().filter(option -> !option.deleted()).toList();
    }

    /** Whether they are ticket types of categories. All of them are, or none. */
    public boolean categorised() {
        return optionCount > 0 && list().get(0).terms().category() != null;
    }

    public List<OptionTerms> termsBeside(@Nullable RewardOption leftOut) {
        return list().stream()
                .filter(option -> !option.equals(leftOut))
                .map(RewardOption::terms)
                .toList();
    }

    /** Null for no id, and for an option that does not exist or no longer does. */
    public @Nullable RewardOption find(@Nullable UUID optionId) {
        if (optionId != null) {
            for (RewardOption option : rows) {
                if (option.id().equals(optionId) && !option.deleted()) {
                    return option;
                }
            }
        }
        return null;
    }

    void add(Reward reward, OptionTerms terms) {
        rows.add(new RewardOption(reward, rows.size(), terms));
        optionCount++;
    }

    public void delete(RewardOption option) {
        option.delete();
        optionCount--;
    }
}
