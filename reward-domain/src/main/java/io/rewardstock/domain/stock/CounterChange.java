package io.rewardstock.domain.stock;

import java.util.UUID;

/**
 * What a batch adds to the counters of a reward, an option or a pool.
 *
 * @param leastOut the fewest units that may be held or sold, before the change, for the batch's answers to stay true
 * @param mostOut the most
 */
public record CounterChange(UUID id, long held, long sold, long leastOut, long mostOut) {
    public boolean moves() {
        return held != 0 || sold != 0;
    }
}
