package io.rewardstock.api.seat;

import io.rewardstock.api.access.RequiresScope;
import io.rewardstock.api.errors.Refuses;
import io.rewardstock.api.http.BufferedRequest;
import io.rewardstock.api.http.Reply;
import io.rewardstock.api.seat.plan.PlanFile;
import io.rewardstock.api.seat.plan.Role;
import io.rewardstock.domain.access.Actor;
import io.rewardstock.domain.access.ProjectScope;
import io.rewardstock.domain.catalog.RewardView;
import io.rewardstock.domain.command.terms.BlockSeats;
import io.rewardstock.domain.command.terms.LoadSeatPlan;
import io.rewardstock.domain.port.StockCommands;
import io.rewardstock.domain.query.ReadExecutor;
import io.rewardstock.domain.refusal.Code;
import io.rewardstock.domain.refusal.Outcome;
import io.rewardstock.domain.reservation.Items;
import io.rewardstock.domain.seat.SeatPlan;
import io.rewardstock.infra.json.Text;
import io.rewardstock.infra.settings.Scope;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotNull;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.beans.factory.annotation.Qualifier;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestAttribute;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/internal/rewards/{rewardId}/seats")
@Tag(name = "Seats")
class SeatController {
    record SeatLabels(@NotNull List<@NotNull @Text(max = Items.MAX_LABEL) String> seats) {}

    private final StockCommands stock;
    private final ReadExecutor bulkhead;
    private final SeatListService halls;

    SeatController(StockCommands stock, @Qualifier("hallBulkhead") ReadExecutor bulkhead, SeatListService halls) {
        this.stock = stock;
        this.bulkhead = bulkhead;
        this.halls = halls;
    }

    @Operation(
            summary = "Load a seat plan",
            description =
                    "It loads whole or not at all, and keeps who has which seat. With dryRun nothing is stored, and the answer is {seats, roles, ignored}.",
            requestBody =
                    @io.swagger.v3.oas.annotations.parameters.RequestBody(
                            required = true,
                            content = {
                                @Content(
                                        mediaType = "text/csv",
                                        schema =
                                                @Schema(
                                                        type = "string",
                                                        example = "section,row,number\nFloor,A,1\nFloor,A,2\n")),
                                @Content(mediaType = PlanFile.TABS, schema = @Schema(type = "string")),
                                @Content(
                                        mediaType = PlanFile.WORKBOOK,
                                        schema = @Schema(type = "string", format = "binary")),
                                @Content(
                                        mediaType = MediaType.APPLICATION_JSON_VALUE,
                                        schema = @Schema(type = "string", format = "binary"))
                            }))
    @Refuses({
        Code.INVALID_SEAT_PLAN,
        Code.REWARD_NOT_FOUND,
        Code.STOCK_IN_USE,
        Code.REWARD_CHANGED,
        Code.PROJECT_ENDED,
        Code.REWARD_ENDED
    })
    @RequiresScope(Scope.MANAGE)
    @PutMapping(consumes = {"text/csv", PlanFile.TABS, PlanFile.WORKBOOK, MediaType.APPLICATION_JSON_VALUE})
    Reply<RewardView> loadSeatPlan(
            @RequestAttribute Actor actor,
            @RequestParam(required = false) @Nullable Integer expectedRevision,
            @RequestParam(defaultValue = "false") boolean dryRun,
            @ParameterObject PlanParameters parameters,
            @PathVariable UUID rewardId,
            HttpServletRequest request) {
        MediaType type = MediaType.parseMediaType(request.getContentType());
        byte[] body = BufferedRequest.body(request);
        Map<Role, String> named = PlanParameters.columns(request);
        return Reply.of(
                bulkhead.<Object>submit(actor.scope(), () -> {
                    PlanFile file = parameters.read(body, type, named);
                    LoadSeatPlan load =
                            new LoadSeatPlan(rewardId, new SeatPlan(UUID.randomUUID(), file.seats()), file.blocked());
                    Outcome<?> outcome = dryRun
                            ? halls.dryRun(actor.scope(), load, expectedRevision, file)
                            : stock.submit(load.expecting(expectedRevision), actor)
                                    .join();
                    return outcome.map(answer -> answer);
                }),
                answer -> new Reply.Content(HttpStatus.OK, answer, null));
    }

    @Operation(
            summary = "Take seats off sale",
            description = "A seat that is taken stays its owner's, and is not sold again.")
    @Refuses({Code.REWARD_NOT_FOUND, Code.SEAT_NOT_FOUND, Code.REWARD_CHANGED, Code.PROJECT_ENDED, Code.REWARD_ENDED})
    @RequiresScope(Scope.MANAGE)
    @PostMapping(path = "/block", consumes = MediaType.APPLICATION_JSON_VALUE)
    Reply<RewardView> blockSeats(
            @RequestAttribute Actor actor,
            @RequestParam(required = false) @Nullable Integer expectedRevision,
            @PathVariable UUID rewardId,
            @Valid @RequestBody SeatLabels body) {
        return Reply.ok(stock.submit(new BlockSeats(rewardId, body.seats(), true).expecting(expectedRevision), actor));
    }

    @Operation(summary = "Put blocked seats back on sale")
    @Refuses({Code.REWARD_NOT_FOUND, Code.SEAT_NOT_FOUND, Code.REWARD_CHANGED, Code.PROJECT_ENDED, Code.REWARD_ENDED})
    @RequiresScope(Scope.MANAGE)
    @PostMapping(path = "/unblock", consumes = MediaType.APPLICATION_JSON_VALUE)
    Reply<RewardView> unblockSeats(
            @RequestAttribute Actor actor,
            @RequestParam(required = false) @Nullable Integer expectedRevision,
            @PathVariable UUID rewardId,
            @Valid @RequestBody SeatLabels body) {
        return Reply.ok(stock.submit(new BlockSeats(rewardId, body.seats(), false).expecting(expectedRevision), actor));
    }

    @Operation(summary = "Read every seat and its status, in plan order")
    @Refuses(Code.REWARD_NOT_FOUND)
    @RequiresScope(Scope.READ)
    @GetMapping
    Reply<SeatListService.Seats> readSeats(@RequestAttribute ProjectScope scope, @PathVariable UUID rewardId) {
        return Reply.compressed(halls.current(scope, rewardId));
    }
}
