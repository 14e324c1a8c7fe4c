package io.rewardstock.infra.postgres.connection;

import static java.util.Objects.requireNonNullElse;

import io.rewardstock.domain.execution.LockTimeoutException;
import io.rewardstock.domain.execution.LostRaceException;
import io.rewardstock.domain.refusal.Code;
import io.rewardstock.domain.refusal.Refusal;
import io.rewardstock.domain.refusal.RefusalException;
import java.sql.SQLException;
import java.sql.SQLTransientConnectionException;
import java.time.Duration;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import org.hibernate.StaleStateException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.dao.OptimisticLockingFailureException;

/** Reads what Spring, Hibernate, Hikari and the driver throw as one of the few things that the service can act on. */
final class FailureClassifier {
    private static final Logger log = LoggerFactory.getLogger(FailureClassifier.class);
    private static final Duration LOG_PAUSE = Duration.ofSeconds(10);

    /** Unique violation, serialization failure and deadlock. */
    private static final Set<String> RACES = Set.of("23505", "40001", "40P01");

    private static final String LOCK_NOT_AVAILABLE = "55P03";

    /** Connection, transaction state, login, resources, operator and system: nothing that one command brings about. */
    private static final Set<String> SERVER_CLASSES = Set.of("08", "25", "28", "53", "55", "57", "58");

    private final AtomicLong nextLogAt = new AtomicLong(System.nanoTime());

    RuntimeException classify(RuntimeException failure) {
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            if (cause instanceof StaleStateException || cause instanceof OptimisticLockingFailureException) {
                return new LostRaceException("a reward changed after it was read");
            }
            if (cause instanceof SQLException sql) {
                return classify(sql, failure);
            }
        }
        return failure;
    }

    private RuntimeException classify(SQLException cause, RuntimeException failure) {
        String state = requireNonNullElse(cause.getSQLState(), "");
        if (RACES.contains(state)) {
            return new LostRaceException(String.valueOf(cause.getMessage()));
        }
        if (state.equals(LOCK_NOT_AVAILABLE)) {
            return new LockTimeoutException(Set.of());
        }
        if (cause.getCause() instanceof InterruptedException) {
            return new RefusalException(
                    Code.STOCK_LOCK_INTERRUPTED.because("The wait for a connection was interrupted"));
        }
        if (state.isEmpty() && cause instanceof SQLTransientConnectionException) {
            return refuse(Code.OVERLOADED.because("No database connection came free in time"), cause);
        }
        // Hikari's "Connection is closed", which follows a lost connection, has no state.
        return state.length() < 2 || SERVER_CLASSES.contains(state.substring(0, 2))
                ? refuse(Code.UNAVAILABLE.because("PostgreSQL did not complete the request"), cause)
                : failure;
    }

    private RefusalException refuse(Refusal refusal, SQLException cause) {
        long now = System.nanoTime();
        long next = nextLogAt.get();
        if (now - next >= 0 && nextLogAt.compareAndSet(next, now + LOG_PAUSE.toNanos())) {
            log.warn(
                    "{}: {}",
                    refusal.detail(),
                    String.valueOf(cause.getMessage()).lines().findFirst().orElse(""));
        }
        return new RefusalException(refusal);
    }
}
