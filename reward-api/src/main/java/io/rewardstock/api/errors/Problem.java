package io.rewardstock.api.errors;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.rewardstock.domain.refusal.Code;
import io.rewardstock.domain.refusal.Refusal;
import io.swagger.v3.oas.annotations.media.Schema;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;

/** An error as RFC 9457 has it. */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record Problem(
        String title,
        int status,
        Code code,
        String detail,

        @Schema(description = "For INVALID_REQUEST") @Nullable
        List<Refusal.FieldError> errors,

        @Schema(description = "For SEAT_TAKEN") @Nullable List<String> takenSeats,

        @Schema(description = "For SEAT_TAKEN: whose seats they are") @Nullable
        UUID rewardId,

        @Schema(description = "For ALREADY_WAITING: the place that the user has") @Nullable
        UUID fundingId,

        @Schema(description = "The pool whose stock or limit is the cause") @Nullable
        UUID poolId,

        @Schema(description = "For INVALID_SEAT_PLAN: the header cells that were seen") @Nullable
        List<String> columns,

        @Schema(description = "For RESERVATION_CHANGED by an expectedAmount: the total that it did not match") @Nullable
        Long totalAmount,

        @Schema(description = "For ALREADY_REDEEMED: of the latest redemption in the way") @Nullable
        Instant redeemedAt,

        @Schema(description = "For ALREADY_REDEEMED: who made it") @Nullable
        String actor,

        @Schema(description = "As in the header X-Request-Id and the service's log") @Nullable
        String requestId) {

    public static Problem of(Refusal refusal) {
        return of(statusOf(refusal.code()), refusal);
    }

    public static Problem of(HttpStatus status, Refusal refusal) {
        return new Problem(
                status.getReasonPhrase(),
                status.value(),
                refusal.code(),
                refusal.detail(),
                refusal.errors(),
                refusal.takenSeats(),
                refusal.fact() instanceof Refusal.TakenSeats taken ? taken.rewardId() : null,
                refusal.fact() instanceof Refusal.WaitingAs waiting ? waiting.fundingId() : null,
                refusal.poolId(),
                refusal.fact() instanceof Refusal.Columns columns ? columns.names() : null,
                refusal.fact() instanceof Refusal.Costs costs ? costs.totalAmount() : null,
                refusal.fact() instanceof Refusal.Redeemed used ? used.at() : null,
                refusal.fact() instanceof Refusal.Redeemed used ? used.actor() : null,
                null);
    }

    public Problem about(@Nullable String request) {
        return new Problem(
                title,
                status,
                code,
                detail,
                errors,
                takenSeats,
                rewardId,
                fundingId,
                poolId,
                columns,
                totalAmount,
                redeemedAt,
                actor,
                request);
    }

    public static HttpStatus statusOf(Code code) {
        return switch (code.kind()) {
            case MALFORMED -> HttpStatus.BAD_REQUEST;
            case UNKNOWN_CALLER -> HttpStatus.UNAUTHORIZED;
            case NOT_ALLOWED -> HttpStatus.FORBIDDEN;
            case NOT_FOUND -> HttpStatus.NOT_FOUND;
            case CONFLICT -> HttpStatus.CONFLICT;
            case OVER_LIMIT -> HttpStatus.CONTENT_TOO_LARGE;
            case TOO_FAST -> HttpStatus.TOO_MANY_REQUESTS;
            case NOT_SET_UP -> HttpStatus.NOT_IMPLEMENTED;
            case UNDECIDED -> HttpStatus.SERVICE_UNAVAILABLE;
        };
    }
}
