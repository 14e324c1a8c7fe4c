package io.rewardstock.infra.kafka;

import static java.util.Objects.requireNonNull;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.rewardstock.domain.port.CommitListener;
import io.rewardstock.domain.reservation.Transition;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;

/**
 * Tells a poison message from an outage. A message is given up once it has failed five times while other commands were
 * written.
 */
final class PoisonMessageCounter implements CommitListener {
    private static final int TRIES = 5;

    private record Tally(int tries, long writesBefore) {}

    private final AtomicLong writes = new AtomicLong();

    /** By source. Only the consumer's thread uses it. */
    private final Cache<String, Tally> failing =
            Caffeine.newBuilder().expireAfterAccess(Duration.ofMinutes(1)).build();

    @Override
    public void committed(List<Transition> transitions) {
        writes.addAndGet(transitions.size());
    }

    long writes() {
        return writes.get();
    }

    /** Counts a failure of each, and answers those to give up. */
    Set<String> count(List<String> sources, long writesBeforePoll) {
        // When several fail, an outage may have begun in mid-poll, so what that poll wrote proves nothing.
        Tally first = new Tally(1, sources.size() == 1 ? writesBeforePoll : writes());
        Set<String> out = new HashSet<>();
        for (String source : sources) {
            Tally tally = requireNonNull(failing.asMap()
                    .merge(source, first, (old, same) -> new Tally(old.tries() + 1, old.writesBefore())));
            if (tally.tries() >= TRIES && writes() > tally.writesBefore()) {
                out.add(source);
            }
        }
        return out;
    }
}
