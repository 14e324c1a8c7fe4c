package io.rewardstock.api.reward;

import io.rewardstock.api.access.RequiresScope;
import io.rewardstock.api.errors.Refuses;
import io.rewardstock.api.http.Reply;
import io.rewardstock.api.input.Inputs;
import io.rewardstock.api.input.MergePatch;
import io.rewardstock.api.input.PageSize;
import io.rewardstock.domain.access.Actor;
import io.rewardstock.domain.access.ProjectScope;
import io.rewardstock.domain.catalog.Edit;
import io.rewardstock.domain.catalog.RewardView;
import io.rewardstock.domain.command.terms.AddOption;
import io.rewardstock.domain.command.terms.CancelReward;
import io.rewardstock.domain.command.terms.DeleteOption;
import io.rewardstock.domain.command.terms.DeleteReward;
import io.rewardstock.domain.command.terms.EditOption;
import io.rewardstock.domain.command.terms.EditReward;
import io.rewardstock.domain.port.StockCommands;
import io.rewardstock.domain.query.Page;
import io.rewardstock.domain.query.ReadExecutor;
import io.rewardstock.domain.query.RewardQueries;
import io.rewardstock.domain.refusal.Code;
import io.rewardstock.domain.refusal.RefusalException;
import io.rewardstock.infra.settings.Scope;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.media.ArraySchema;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.ExampleObject;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotNull;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.annotation.Qualifier;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PatchMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestAttribute;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;
import tools.jackson.databind.JsonNode;

@RestController
@RequestMapping("/internal/rewards")
@Tag(name = "Rewards")
class RewardController {
    private static final int MAX_PROJECTS = 100;
    private final StockCommands stock;
    private final ReadExecutor reads;
    private final ReadExecutor listBulkhead;
    private final RewardQueries rewards;
    private final MergePatch mergePatch;

    RewardController(
            StockCommands stock,
            ReadExecutor reads,
            @Qualifier("listBulkhead") ReadExecutor listBulkhead,
            RewardQueries rewards,
            MergePatch mergePatch) {
        this.listBulkhead = listBulkhead;
        this.stock = stock;
        this.reads = reads;
        this.rewards = rewards;
        this.mergePatch = mergePatch;
    }

    @Operation(summary = "Create a reward", description = "With a rewardId, the same body again is answered 200.")
    @Refuses({Code.REWARD_EXISTS, Code.REWARD_NOT_FOUND, Code.POOL_NOT_FOUND, Code.PROJECT_ENDED})
    @ResponseStatus(HttpStatus.CREATED)
    @RequiresScope(Scope.MANAGE)
    @PostMapping(consumes = MediaType.APPLICATION_JSON_VALUE)
    Reply<RewardView> createReward(@RequestAttribute Actor actor, @Valid @RequestBody NewReward body) {
        return Reply.of(
                stock.submit(body.command(), actor),
                result -> new Reply.Content(
                        result.created() ? HttpStatus.CREATED : HttpStatus.OK,
                        result.reward(),
                        "/internal/rewards/" + result.reward().rewardId()));
    }

    @Operation(summary = "Read a reward and its counts")
    @Refuses(Code.REWARD_NOT_FOUND)
    @RequiresScope(Scope.READ)
    @GetMapping("/{rewardId}")
    Reply<RewardView> readReward(@RequestAttribute ProjectScope scope, @PathVariable UUID rewardId) {
        return Reply.ok(reads.submit(scope, () -> rewards.find(scope, rewardId)));
    }

    @Operation(summary = "List a reward's edits, oldest first")
    @Refuses(Code.REWARD_NOT_FOUND)
    @RequiresScope(Scope.READ)
    @GetMapping("/{rewardId}/history")
    Reply<Page<Edit>> readHistory(
            @RequestAttribute ProjectScope scope,
            @PathVariable UUID rewardId,
            @RequestParam(required = false) @Nullable String after,
            @RequestParam(defaultValue = PageSize.DEFAULT) int limit) {
        int size = PageSize.checked(limit);
        return Reply.ok(reads.submit(scope, () -> rewards.history(scope, rewardId, after, size)))
                .large();
    }

    @Operation(summary = "List rewards, oldest first")
    @RequiresScope(Scope.READ)
    @GetMapping
    Reply<Page<RewardView>> listRewards(
            @RequestAttribute ProjectScope scope,
            @Parameter(
                            description = "Repeat it for up to 100 projects",
                            array = @ArraySchema(schema = @Schema(type = "string", format = "uuid")))
                    @RequestParam(required = false)
                    @Nullable
                    List<String> projectId,
            @RequestParam(required = false) @Nullable String after,
            @RequestParam(defaultValue = PageSize.DEFAULT) int limit) {
        int size = PageSize.checked(limit);
        if (projectId != null && projectId.size() > MAX_PROJECTS) {
            throw RefusalException.invalid(
                    "projectId", "may be given at most " + MAX_PROJECTS + " times, not " + projectId.size());
        }
        ProjectScope wanted = projectId == null
                ? scope
                : scope.narrowedToAnyOf(
                        projectId.stream().map(id -> Inputs.id("projectId", id)).toList());
        return Reply.ok(listBulkhead.fetch(scope, () -> rewards.list(wanted, after, size)))
                .large();
    }

    @Operation(
            summary = "Edit a reward",
            description = "A field that is left out stays, and null clears one.",
            requestBody =
                    @io.swagger.v3.oas.annotations.parameters.RequestBody(
                            content =
                                    @Content(
                                            schema = @Schema(type = "object"),
                                            examples = @ExampleObject("{\"totalQuantity\": 200, \"closesAt\": null}"))))
    @Refuses({
        Code.REWARD_NOT_FOUND,
        Code.POOL_NOT_FOUND,
        Code.STOCK_IN_USE,
        Code.REWARD_CHANGED,
        Code.PROJECT_ENDED,
        Code.REWARD_ENDED
    })
    @RequiresScope(Scope.MANAGE)
    @PatchMapping(path = "/{rewardId}", consumes = MergePatch.MEDIA_TYPE)
    Reply<RewardView> editReward(
            @RequestAttribute Actor actor,
            @RequestParam(required = false) @Nullable Integer expectedRevision,
            @PathVariable UUID rewardId,
            @RequestBody @Schema(implementation = Object.class) JsonNode patch) {
        return Reply.ok(stock.submit(
                new EditReward(rewardId, terms -> mergePatch.apply(patch, terms, RewardFields.class))
                        .expecting(expectedRevision),
                actor));
    }

    record CancelRequest(
            @NotNull RewardView.Cancellation.Outcome outcome,

            @Schema(
                    description =
                            "Also refunds the units that are redeemed. It may be sent later, and cannot be taken back")
            @Nullable
            Boolean refundRedeemed) {}

    @Operation(
            summary = "Call a reward off for good",
            description =
                    "It closes at once, and leaves its reservations in the background. The same again is answered 200.")
    @Refuses({Code.REWARD_NOT_FOUND, Code.REWARD_CHANGED})
    @RequiresScope(Scope.MANAGE)
    @PutMapping(path = "/{rewardId}/ending", consumes = MediaType.APPLICATION_JSON_VALUE)
    Reply<RewardView> cancelReward(
            @RequestAttribute Actor actor,
            @RequestParam(required = false) @Nullable Integer expectedRevision,
            @PathVariable UUID rewardId,
            @Valid @RequestBody CancelRequest body) {
        return Reply.ok(reads.after(
                stock.submit(
                        new CancelReward(rewardId, Boolean.TRUE.equals(body.refundRedeemed()))
                                .expecting(expectedRevision),
                        actor),
                () -> rewards.find(actor.scope(), rewardId)));
    }

    @Operation(summary = "Delete a reward that has no units out")
    @Refuses({Code.REWARD_NOT_FOUND, Code.STOCK_IN_USE})
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @RequiresScope(Scope.MANAGE)
    @DeleteMapping("/{rewardId}")
    Reply<Void> deleteReward(@RequestAttribute Actor actor, @PathVariable UUID rewardId) {
        return Reply.noContent(stock.submit(new DeleteReward(rewardId), actor));
    }

    @Operation(summary = "Add an option", description = "With an optionId, the same body again adds nothing.")
    @Refuses({
        Code.REWARD_EXISTS,
        Code.REWARD_NOT_FOUND,
        Code.POOL_NOT_FOUND,
        Code.REWARD_CHANGED,
        Code.PROJECT_ENDED,
        Code.REWARD_ENDED
    })
    @RequiresScope(Scope.MANAGE)
    @PostMapping(path = "/{rewardId}/options", consumes = MediaType.APPLICATION_JSON_VALUE)
    Reply<RewardView> addOption(
            @RequestAttribute Actor actor,
            @RequestParam(required = false) @Nullable Integer expectedRevision,
            @PathVariable UUID rewardId,
            @Valid @RequestBody NewOption body) {
        return Reply.ok(
                stock.submit(new AddOption(rewardId, body.id(), body.terms()).expecting(expectedRevision), actor));
    }

    @Operation(
            summary = "Edit an option",
            requestBody =
                    @io.swagger.v3.oas.annotations.parameters.RequestBody(
                            content =
                                    @Content(
                                            schema = @Schema(type = "object"),
                                            examples = @ExampleObject("{\"totalQuantity\": 60}"))))
    @Refuses({
        Code.REWARD_NOT_FOUND,
        Code.OPTION_NOT_FOUND,
        Code.POOL_NOT_FOUND,
        Code.STOCK_IN_USE,
        Code.REWARD_CHANGED,
        Code.PROJECT_ENDED,
        Code.REWARD_ENDED
    })
    @RequiresScope(Scope.MANAGE)
    @PatchMapping(path = "/{rewardId}/options/{optionId}", consumes = MergePatch.MEDIA_TYPE)
    Reply<RewardView> editOption(
            @RequestAttribute Actor actor,
            @RequestParam(required = false) @Nullable Integer expectedRevision,
            @PathVariable UUID rewardId,
            @PathVariable UUID optionId,
            @RequestBody @Schema(implementation = Object.class) JsonNode patch) {
        return Reply.ok(stock.submit(
                new EditOption(rewardId, optionId, terms -> mergePatch.apply(patch, terms, OptionFields.class))
                        .expecting(expectedRevision),
                actor));
    }

    @Operation(summary = "Delete an option that has no units out")
    @Refuses({
        Code.REWARD_NOT_FOUND,
        Code.OPTION_NOT_FOUND,
        Code.STOCK_IN_USE,
        Code.REWARD_CHANGED,
        Code.PROJECT_ENDED,
        Code.REWARD_ENDED
    })
    @RequiresScope(Scope.MANAGE)
    @DeleteMapping("/{rewardId}/options/{optionId}")
    Reply<RewardView> deleteOption(
            @RequestAttribute Actor actor,
            @RequestParam(required = false) @Nullable Integer expectedRevision,
            @PathVariable UUID rewardId,
            @PathVariable UUID optionId) {
        return Reply.ok(stock.submit(new DeleteOption(rewardId, optionId).expecting(expectedRevision), actor));
    }
}
