package io.rewardstock.infra.postgres.connection;

import static java.util.Objects.requireNonNullElse;

import io.rewardstock.domain.port.LockTimeoutException;
import io.rewardstock.domain.port.LostRaceException;
import io.rewardstock.domain.port.TooSlowException;
import io.rewardstock.domain.refusal.Code;
import io.rewardstock.domain.refusal.Refusal;
import io.rewardstock.domain.refusal.RefusalException;
import io.rewardstock.infra.health.Availability;
import io.rewardstock.infra.health.LogThrottle;
import java.sql.SQLException;
import java.sql.SQLTransientConnectionException;
import java.util.Set;
import java.util.function.Consumer;
import org.hibernate.StaleStateException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.dao.OptimisticLockingFailureException;

/** Reads what Spring, Hibernate, Hikari and the driver throw as one of the few things that the service can act on. */
final class FailureClassifier {
    private static final Logger log = LoggerFactory.getLogger(FailureClassifier.class);

    /** Unique violation, serialization failure and deadlock. */
    private static final Set<String> RACES = Set.of("23505", "40001", "40P01");

    private static final String LOCK_NOT_AVAILABLE = "55P03";
    private static final String CANCELLED = "57014";

    /** A full disk, and a disk that fails. */
    private static final Set<String> NO_STORAGE = Set.of("53100", "58030");

    /** Connection, transaction state, login, resources, operator and system: nothing that one command brings about. */
    private static final Set<String> SERVER_CLASSES = Set.of("08", "25", "28", "53", "55", "57", "58");

    private final LogThrottle lines = new LogThrottle();
    private final Consumer<SQLException> onNoStorage;

    FailureClassifier(Consumer<SQLException> onNoStorage) {
        this.onNoStorage = onNoStorage;
    }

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
        if (state.equals(CANCELLED)) {
            return logged(new TooSlowException(), cause);
        }
        if (NO_STORAGE.contains(state)) {
            onNoStorage.accept(cause);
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
        return logged(new RefusalException(refusal), cause);
    }

    private RefusalException logged(RefusalException refused, SQLException cause) {
        if (lines.due()) {
            log.warn("{}: {}", refused.getMessage(), Availability.describe(cause));
        }
        return refused;
    }
}
