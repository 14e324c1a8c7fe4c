package io.rewardstock.domain.reward;

import static java.nio.charset.StandardCharsets.UTF_8;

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

    Options(int count) {
        optionCount = count;
    }

    /** Adds the next of the stored rows, which were read without JPA. */
    public void addStored(Reward reward, UUID id, OptionTerms terms, Counters counters, boolean deleted) {
        rows.add(new RewardOption(id, reward, rows.size(), terms, counters, deleted));
    }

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

    /** Deleted ones included. */
    public boolean hasHad(UUID optionId) {
        return rows.stream().anyMatch(option -> option.id().equals(optionId));
    }

    void add(Reward reward, @Nullable UUID chosenId, OptionTerms terms) {
        rows.add(new RewardOption(chosenId == null ? nextId(reward.id()) : chosenId, reward, rows.size(), terms));
        optionCount++;
    }

    /** It follows from the reward's id, so a caller who fixes one fixes all. An option that was copied with its id may have it already. */
    private UUID nextId(UUID rewardId) {
        UUID id = UUID.nameUUIDFromBytes((rewardId + "/" + rows.size()).getBytes(UTF_8));
        return hasHad(id) ? UUID.randomUUID() : id;
    }

    public void delete(RewardOption option) {
        option.delete();
        optionCount--;
    }
}
