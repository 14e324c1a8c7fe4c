package io.rewardstock.infra.postgres.rows;

import io.rewardstock.domain.seat.SeatPlan;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The most recently used plans, within a fixed share of the heap. Caffeine keeps the most frequently used, so sold-out
 * halls would keep out the one that is opening, and every batch would load its plan again.
 */
final class RecentPlans {
    private static final long BYTES = 96 * 1024 * 1024;

    /** The seat, its label's header, and its places in the plan's map and arrays. */
    private static final int BYTES_A_SEAT = 200;

    private record Weighed(SeatPlan plan, long bytes) {}

    private final Map<String, Weighed> oldestFirst = new LinkedHashMap<>(16, 0.75f, true);
    private long bytes;

    synchronized @Nullable SeatPlan get(String digest) {
        Weighed found = oldestFirst.get(digest);
        return found == null ? null : found.plan();
    }

    /** The newest stays however large it is. */
    synchronized void put(String digest, SeatPlan plan) {
        Weighed fresh = new Weighed(
                plan,
                plan.seats().stream()
                        .mapToLong(seat -> BYTES_A_SEAT + 2L * seat.label().length())
                        .sum());
        if (oldestFirst.putIfAbsent(digest, fresh) == null) {
            bytes += fresh.bytes();
        }
        for (Iterator<Weighed> plans = oldestFirst.values().iterator();
                bytes > BYTES && oldestFirst.size() > 1;
                plans.remove()) {
            bytes -= plans.next().bytes();
        }
    }
}
