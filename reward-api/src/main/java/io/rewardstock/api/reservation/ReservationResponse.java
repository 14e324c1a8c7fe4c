package io.rewardstock.api.reservation;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.rewardstock.api.http.Reply;
import io.rewardstock.domain.query.ReservationQueries;
import io.rewardstock.domain.refusal.Code;
import io.rewardstock.domain.refusal.Outcome;
import io.rewardstock.domain.refusal.Refusal;
import io.rewardstock.domain.reservation.Hold;
import io.rewardstock.domain.reservation.Redemption;
import io.rewardstock.domain.reservation.Reservation;
import io.rewardstock.domain.reservation.Status;
import io.rewardstock.infra.json.ItemResponse;
import io.swagger.v3.oas.annotations.media.Schema;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

@Schema(name = "Reservation")
public record ReservationResponse(
        UUID fundingId,
        UUID userId,

        @Schema(description = "Only if it was given one") @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
        String reference,

        Status status,
        @Schema(example = "1") int revision,

        @Schema(
                types = {"string", "null"},
                description = "The deadline of a pending or expired hold")
        @Nullable
        Instant expiresAt,

        @Schema(example = "60000") long totalAmount,
        List<ItemResponse> reservedItems,

        @Schema(
                description =
                        "Only when it also has items of projects outside the key's. They are left out, also of the total, and there is no history")
        @JsonInclude(JsonInclude.Include.NON_DEFAULT)
        boolean itemsOmitted,

        Instant createdAt,

        @Schema(description = "Only on a funded project's pledge that is still to be charged")
        @JsonInclude(JsonInclude.Include.NON_DEFAULT)
        boolean bound,

        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Instant confirmedAt,

        @Schema(description = "Only on a hold that fromHold has used: the order that has its units now")
        @JsonInclude(JsonInclude.Include.NON_NULL)
        @Nullable
        UUID addedTo,

        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Rejection refusal,

        @Schema(description = "Only when one reservation is read") @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
        List<StepResponse> history,

        @Schema(description = "Only when one reservation is read. Those that were undone are left out")
        @JsonInclude(JsonInclude.Include.NON_NULL)
        @Nullable
        List<RedemptionResponse> redemptions,

        @Schema(description = "Only when one reservation is read: who has paid what it now costs, oldest payment first")
        @JsonInclude(JsonInclude.Include.NON_NULL)
        @Nullable
        List<PaymentResponse> payments) {
    @Schema(name = "Payment")
    record PaymentResponse(UUID payerFundingId, UUID payerUserId, long amount) {}

    @Schema(name = "Redemption")
    record RedemptionResponse(UUID redemptionId, Instant at, String actor, List<Redemption.Units> items) {}

    public record Rejection(Code code, String detail) {}

    public static Reply<ReservationResponse> reply(CompletableFuture<Outcome<Reservation>> answer) {
        return Reply.ok(answer, ReservationResponse::of);
    }

    public static ReservationResponse of(Reservation reservation) {
        return of(reservation, null);
    }

    /** A gift's reference is the giver's order number or name, which the backer must not see. */
    public static ReservationResponse forBacker(Reservation reservation) {
        return of(reservation, null, null);
    }

    static ReservationResponse of(Reservation reservation, @Nullable List<ReservationQueries.Step> history) {
        return of(reservation, reservation.origin().reference(), history);
    }

    private static ReservationResponse of(
            Reservation reservation, @Nullable String reference, @Nullable List<ReservationQueries.Step> history) {
        Hold hold = reservation.hold();
        Refusal refusal = reservation.refusal();
        return new ReservationResponse(
                reservation.fundingId(),
                reservation.userId(),
                reference,
                reservation.status(),
                reservation.revision(),
                hold == null ? null : hold.expiresAt(),
                reservation.totalAmount(),
                ItemResponse.of(reservation.items()),
                reservation.itemsOmitted(),
                reservation.origin().createdAt(),
                reservation.bound(),
                reservation.confirmedAt(),
                reservation.addedTo(),
                refusal == null ? null : new Rejection(refusal.code(), refusal.detail()),
                history == null || reservation.itemsOmitted()
                        ? null
                        : history.stream().map(StepResponse::of).toList(),
                history == null
                        ? null
                        : reservation.redemptions().standing().stream()
                                .map(each -> new RedemptionResponse(
                                        each.redemptionId(), each.at(), each.actor(), each.units()))
                                .toList(),
                history == null || reservation.itemsOmitted() ? null : payments(reservation));
    }

    private static List<PaymentResponse> payments(Reservation reservation) {
        if (reservation.payments().isEmpty()
                && reservation.status() == Status.CONFIRMED
                && reservation.totalAmount() > 0) {
            return List.of(
                    new PaymentResponse(reservation.fundingId(), reservation.userId(), reservation.totalAmount()));
        }
        return reservation.payments().stream()
                .filter(each -> each.amount() > 0)
                .map(each -> new PaymentResponse(each.fundingId(), each.userId(), each.amount()))
                .toList();
    }
}
