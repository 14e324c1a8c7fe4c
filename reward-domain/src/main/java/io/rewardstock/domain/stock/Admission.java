package io.rewardstock.domain.stock;

import io.rewardstock.domain.reward.Reward;
import io.rewardstock.domain.waitingroom.Party;
import java.time.Instant;
import java.util.UUID;

/** Which waiters are worth loading for a turn. */
public final class Admission {
    /** Waiters decided in one transaction. */
    public static final int PAGE = 500;

    private Admission() {}

    /** Whether the room turns everyone away. */
    public static boolean ended(Reward reward, Instant now) {
        return !reward.room().exists() || reward.terms().closedAt(now);
    }

    public static int pageSize(Reward reward, Instant now) {
        if (ended(reward, now)) {
            return PAGE;
        }
        int vacancies = reward.terms().upcomingAt(now) ? 0 : reward.room().vacancies();
        // Some more than there are vacancies, because some may have walked away.
        return vacancies == 0 ? 0 : (int) Math.min(PAGE, vacancies + 20L);
    }

    /** Whether a party can be admitted or turned away now. The others lack stock and keep their places. */
    public static boolean decidable(Reward reward, Party party, Instant now) {
        UUID optionId = party.optionId();
        long remaining = reward.counters().remaining();
        return ended(reward, now)
                || (optionId == null
                        ? party.quantity() <= remaining
                        : reward.option(optionId)
                                .either(
                                        option -> party.quantity()
                                                <= Math.min(
                                                        remaining,
                                                        option.counters().remaining()),
                                        gone -> true));
    }
}
