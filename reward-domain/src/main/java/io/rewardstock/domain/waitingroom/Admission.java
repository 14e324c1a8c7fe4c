package io.rewardstock.domain.waitingroom;

import io.rewardstock.domain.catalog.Catalog;
import io.rewardstock.domain.reward.Reward;
import io.rewardstock.domain.reward.RewardOption;
import io.rewardstock.domain.reward.Room;
import java.time.Instant;
import java.util.List;
import java.util.function.IntFunction;

/** Which waiters are worth loading for a turn. */
public final class Admission {
    /** Waiters decided in one transaction. */
    public static final int PAGE = 500;

    /** Beyond the vacancies, for those who will be turned away by a limit. */
    private static final int SPARE = 20;

    /** @param whole whether nobody else in the room could be decided now */
    public record Front(List<Waiter> waiters, boolean whole) {}

    private Admission() {}

    /** Whether the room turns everyone away. */
    public static boolean ended(Reward reward, Instant now) {
        return !reward.room().exists() || reward.terms().closedAt(now);
    }

    /**
     * Those who have walked away, and among them enough others to fill the vacancies.
     *
     * @param rooms how many share the page
     * @param first gives so many of the first waiters who could be decided
     */
    public static Front front(Reward reward, int rooms, IntFunction<List<Waiter>> first, Instant now) {
        Room room = reward.room();
        int page = Math.max(SPARE, PAGE / rooms);
        if (!ended(reward, now) && (reward.terms().upcomingAt(now) || room.vacancies() == 0)) {
            return new Front(List.of(), true);
        }
        int wanted = ended(reward, now) ? page : (int) Math.min(page, (long) room.vacancies() + SPARE);
        int limit = room.graceSeconds() == null ? wanted : page;
        List<Waiter> found = first.apply(limit);
        int length = 0;
        for (int present = 0; length < found.size() && present < wanted; length++) {
            present += found.get(length).checkPresent(room.graceSeconds(), now).isEmpty() ? 1 : 0;
        }
        return new Front(found.subList(0, length), length == found.size() && length < limit);
    }

    /** Whether a party can be admitted or turned away now. The others lack stock, or their option is off sale, and keep their places. */
    public static boolean decidable(Catalog catalog, Reward reward, Party party, Instant now) {
        RewardOption option = reward.options().find(party.optionId());
        boolean optionGone = option == null && party.optionId() != null;
        boolean onSale = option == null || option.terms().onSale();
        return ended(reward, now) || optionGone || (onSale && party.quantity() <= catalog.available(reward, option));
    }
}
