package io.rewardstock.api.web;

import static io.rewardstock.domain.refusal.Code.ALREADY_WAITING;
import static io.rewardstock.domain.refusal.Code.FORBIDDEN;
import static io.rewardstock.domain.refusal.Code.FUNDING_CONFLICT;
import static io.rewardstock.domain.refusal.Code.OPTION_NOT_FOUND;
import static io.rewardstock.domain.refusal.Code.OPTION_REQUIRED;
import static io.rewardstock.domain.refusal.Code.OUT_OF_STOCK;
import static io.rewardstock.domain.refusal.Code.POOL_NOT_FOUND;
import static io.rewardstock.domain.refusal.Code.PROJECT_ENDED;
import static io.rewardstock.domain.refusal.Code.PURCHASE_LIMIT;
import static io.rewardstock.domain.refusal.Code.QUEUE_NOT_CONFIGURED;
import static io.rewardstock.domain.refusal.Code.RESERVATION_CHANGED;
import static io.rewardstock.domain.refusal.Code.RESERVATION_CLOSED;
import static io.rewardstock.domain.refusal.Code.RESERVATION_EXPIRED;
import static io.rewardstock.domain.refusal.Code.RESERVATION_NOT_FOUND;
import static io.rewardstock.domain.refusal.Code.RESERVATION_NOT_HELD;
import static io.rewardstock.domain.refusal.Code.REWARD_CHANGED;
import static io.rewardstock.domain.refusal.Code.REWARD_EXISTS;
import static io.rewardstock.domain.refusal.Code.REWARD_NOT_FOUND;
import static io.rewardstock.domain.refusal.Code.SALE_CLOSED;
import static io.rewardstock.domain.refusal.Code.SALE_NOT_OPEN;
import static io.rewardstock.domain.refusal.Code.SEAT_NOT_FOUND;
import static io.rewardstock.domain.refusal.Code.SEAT_TAKEN;
import static io.rewardstock.domain.refusal.Code.STOCK_IN_USE;
import static io.rewardstock.domain.refusal.Code.WAITING_ROOM_NOT_FOUND;
import static io.rewardstock.domain.refusal.Code.WAITING_ROOM_REQUIRED;
import static io.rewardstock.domain.refusal.Code.WRONG_CATEGORY;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.rewardstock.domain.refusal.Code;
import io.rewardstock.domain.refusal.Refusal;
import io.swagger.v3.oas.annotations.media.Schema;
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
        List<String> columns) {

    public static Problem of(Refusal refusal) {
        return of(statusOf(refusal.code()), refusal);
    }

    static Problem of(HttpStatus status, Refusal refusal) {
        return new Problem(
                status.getReasonPhrase(),
                status.value(),
                refusal.code(),
                refusal.detail(),
                refusal.errors(),
                refusal.takenSeats(),
                refusal.rewardId(),
                refusal.fundingId(),
                refusal.poolId(),
                refusal.columns());
    }

    public static HttpStatus statusOf(Code code) {
        return switch (code) {
            case INVALID_REQUEST, OPTION_REQUIRED, INVALID_SEAT_PLAN, WRONG_CATEGORY -> HttpStatus.BAD_REQUEST;
            case UNAUTHENTICATED -> HttpStatus.UNAUTHORIZED;
            case FORBIDDEN -> HttpStatus.FORBIDDEN;
            case REWARD_NOT_FOUND,
                    OPTION_NOT_FOUND,
                    SEAT_NOT_FOUND,
                    RESERVATION_NOT_FOUND,
                    WAITING_ROOM_NOT_FOUND,
                    PROJECT_NOT_FOUND,
                    POOL_NOT_FOUND -> HttpStatus.NOT_FOUND;
            case OUT_OF_STOCK,
                    SEAT_TAKEN,
                    PURCHASE_LIMIT,
                    SALE_NOT_OPEN,
                    SALE_CLOSED,
                    WAITING_ROOM_REQUIRED,
                    FUNDING_CONFLICT,
                    RESERVATION_CLOSED,
                    RESERVATION_EXPIRED,
                    RESERVATION_NOT_HELD,
                    RESERVATION_CHANGED,
                    ALREADY_WAITING,
                    STOCK_IN_USE,
                    REWARD_EXISTS,
                    REWARD_CHANGED,
                    POOL_EXISTS,
                    MAIN_REWARD_REQUIRED,
                    PROJECT_ENDED,
                    WAIT_ABANDONED -> HttpStatus.CONFLICT;
            case TOO_LARGE -> HttpStatus.CONTENT_TOO_LARGE;
            case TOO_MANY_REQUESTS -> HttpStatus.TOO_MANY_REQUESTS;
            case QUEUE_NOT_CONFIGURED -> HttpStatus.NOT_IMPLEMENTED;
            case STOCK_LOCK_TIMEOUT, STOCK_LOCK_INTERRUPTED, OVERLOADED, UNAVAILABLE -> HttpStatus.SERVICE_UNAVAILABLE;
        };
    }
}
