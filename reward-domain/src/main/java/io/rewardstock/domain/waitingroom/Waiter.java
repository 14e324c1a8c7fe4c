package io.rewardstock.domain.waitingroom;

import io.rewardstock.domain.refusal.Code;
import io.rewardstock.domain.refusal.Refusal;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A place in a waiting room. Lower places go first.
 *
 * @param askedAt when the waiter last showed up, or when the service began to answer again if that is later
 */
public record Waiter(UUID fundingId, long place, Instant askedAt) {

    /** A longer gap in the service's heartbeat is an outage, after which every waiter's grace starts again. */
    public static final Duration SILENCE = Duration.ofSeconds(2);

    public Optional<Refusal> checkPresent(@Nullable Integer graceSeconds, Instant now) {
        return graceSeconds != null && now.isAfter(askedAt.plusSeconds(graceSeconds))
                ? Optional.of(Code.WAIT_ABANDONED.because(
                        "The turn came, and nobody had asked for it in " + graceSeconds + " seconds"))
                : Optional.empty();
    }
}
