package io.rewardstock.domain.project;

import io.rewardstock.domain.refusal.Code;
import io.rewardstock.domain.refusal.Refusal;
import jakarta.persistence.Embeddable;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * How a project ended. It is stamped on each of the project's rewards too, so that their fence covers it.
 *
 * @param payBy the deadline of its pledges, when it was funded
 * @param refundRedeemed whether its failure also refunds the units that are redeemed
 */
@Embeddable
public record Ending(
        @Enumerated(EnumType.STRING) Outcome outcome,
        @Nullable Instant payBy,
        Instant endedAt,
        boolean refundRedeemed) {
    public enum Outcome {
        FUNDED,
        FAILED
    }

    public static boolean failed(@Nullable Ending ending) {
        return ending != null && ending.outcome == Outcome.FAILED;
    }

    public static Optional<Refusal> checkEditable(@Nullable Ending ending) {
        return failed(ending)
                ? Code.PROJECT_ENDED.found("The project has failed, so its rewards and pools stay as they are")
                : Optional.empty();
    }
}
