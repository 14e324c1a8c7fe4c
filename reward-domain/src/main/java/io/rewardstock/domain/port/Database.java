package io.rewardstock.domain.port;

import io.rewardstock.domain.refusal.Refusal;
import java.util.Optional;

/** What the service needs to know about its database's troubles. */
public interface Database {

    /** Present while the database is known not to answer, so that requests need not wait to find out. */
    Optional<Refusal> outage();

    /** Whether a round trip takes so long that a writer mostly waits for the network. */
    boolean distant();

    /**
     * Returns a {@link LostRaceException}, a {@link LockTimeoutException}, a {@link TooSlowException}, a {@link RefusalException}
     * when the server or the connection is at fault, or else the failure itself.
     */
    RuntimeException classify(RuntimeException failure);
}
