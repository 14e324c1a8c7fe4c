package io.rewardstock.api.reservation;

import static java.util.concurrent.CompletableFuture.completedFuture;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.rewardstock.api.access.RequiresScope;
import io.rewardstock.api.errors.Problem;
import io.rewardstock.api.http.Reply;
import io.rewardstock.domain.access.Actor;
import io.rewardstock.domain.command.aftersale.Redeem;
import io.rewardstock.domain.port.StockCommands;
import io.rewardstock.domain.refusal.Code;
import io.rewardstock.domain.refusal.Outcome;
import io.rewardstock.domain.reservation.Reservation;
import io.rewardstock.infra.settings.Scope;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.validation.Valid;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestAttribute;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Reserving")
class BatchController {
    @JsonInclude(JsonInclude.Include.NON_NULL)
    record BatchResult(
            @Schema(description = "As the single route would have answered")
            int status,

            @Nullable ReservationResponse reservation,
            @Nullable Problem problem) {

        static BatchResult of(Outcome<Reservation> outcome, String requestId) {
            if (outcome instanceof Outcome.Refused<Reservation> refused) {
                Problem problem = Problem.of(refused.refusal()).about(requestId);
                return new BatchResult(problem.status(), null, problem);
            }
            return new BatchResult(HttpStatus.OK.value(), ReservationResponse.of(outcome.value()), null);
        }
    }

    record BatchResults(List<BatchResult> results) {}

    private final StockCommands stock;

    BatchController(StockCommands stock) {
        this.stock = stock;
    }

    @Operation(
            summary = "Reserve, confirm, restore, redeem and import many fundings",
            description =
                    "Each command stands alone and has its own result, in order. They are decided in no promised order.")
    @RequiresScope(Scope.REDEEM)
    @PostMapping(path = "/internal/reservations/batch", consumes = MediaType.APPLICATION_JSON_VALUE)
    Reply<BatchResults> runBatch(
            @RequestAttribute Actor actor,
            @RequestAttribute boolean overrides,
            @RequestAttribute boolean sells,
            @RequestAttribute String requestId,
            @Valid @RequestBody BatchRequest body) {
        List<CompletableFuture<Outcome<Reservation>>> answers = body.toCommands().stream()
                .map(command -> sells || command instanceof Redeem
                        ? Overrides.submit(stock, command, actor, overrides)
                        : completedFuture(
                                Code.FORBIDDEN.<Reservation>outcome("Any command but REDEEM needs the scope sell")))
                .toList();
        return Reply.ok(CompletableFuture.allOf(answers.toArray(CompletableFuture<?>[]::new))
                .thenApply(all -> Outcome.of(new BatchResults(answers.stream()
                        .map(answer -> BatchResult.of(answer.join(), requestId))
                        .toList()))));
    }
}
