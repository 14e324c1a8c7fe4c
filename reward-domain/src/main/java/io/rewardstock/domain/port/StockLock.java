package io.rewardstock.domain.port;

import java.util.Comparator;
import java.util.SortedSet;
import java.util.UUID;
import java.util.function.Supplier;

/** Keeps other transactions off some rewards that are read through JPA. It is there for speed; the rewards' versions are there for safety. */
public interface StockLock {

    /** Runs the transaction under the lock, or throws {@link LockTimeoutException} or {@link RefusalException}. */
    <T> T withLock(SortedSet<UUID> rewardIds, Supplier<T> transaction);

    /** The order in which every profile locks and writes rewards: PostgreSQL's, which is unsigned where Java's is signed. */
    Comparator<UUID> ORDER = Comparator.comparing(UUID::getMostSignificantBits, Long::compareUnsigned)
            .thenComparing(UUID::getLeastSignificantBits, Long::compareUnsigned);
}
