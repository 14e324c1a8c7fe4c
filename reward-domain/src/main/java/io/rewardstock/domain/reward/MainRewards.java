package io.rewardstock.domain.reward;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.List;
import java.util.UUID;

/** The rewards of which an add-on needs one beside it. With none, a reward is no add-on. */
public record MainRewards(@JsonValue List<UUID> ids) {
    public static final int MAX = 50;
    public static final MainRewards NONE = new MainRewards(List.of());
}
