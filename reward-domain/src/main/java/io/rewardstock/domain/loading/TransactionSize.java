package io.rewardstock.domain.loading;

import io.rewardstock.domain.reservation.Items;
import io.rewardstock.domain.reward.Options;
import io.rewardstock.domain.stock.Command;
import io.rewardstock.domain.stock.Needs;

/**
 * What "large" means. A large command is slow to load or to store, and its transaction may take half of a small heap. So it never shares
 * one with an ordinary command, it has a writer of its own, and a node runs one such transaction at a time.
 *
 * <p>A command is large if it names much work or many rewards, or once an ordinary transaction has found it over its {@link LoadBudget}.
 */
public enum TransactionSize {
    /** Its options, and its seats, each take about a tenth of a second to load. */
    ORDINARY(3_000, 30_000),
    LARGE(15_000, 150_000);

    /** The most work that one transaction takes on. A unit of work is about what one seat costs. */
    public static final int MAX_WORK = 5_000;

    private static final int LIGHT_WORK = 10;
    private static final int MAX_REWARDS = 150;
    /** A change may name so many items, and drop as many. */
    private static final int OPTIONS_OF_ONE_SALE = 2 * Items.MAX_ITEMS * Options.MAX;

    final int options;
    /** Of plans that are not in memory. */
    final int seats;

    TransactionSize(int options, int seats) {
        this.options = options;
        this.seats = seats;
    }

    public static TransactionSize of(Command<?> command, Needs needs) {
        return command.work() > MAX_WORK || needs.rewards().size() > MAX_REWARDS ? LARGE : ORDINARY;
    }

    /** A light command does not count towards {@link #MAX_WORK}, so it never waits for heavy ones. */
    public static int counted(int work) {
        return work > LIGHT_WORK ? work : 0;
    }

    /** A large transaction always takes its first command, whatever that loads. */
    public int maxOptions() {
        return this == LARGE ? OPTIONS_OF_ONE_SALE : options;
    }
}
