package io.rewardstock.api.pool;

import io.rewardstock.api.access.RequiresScope;
import io.rewardstock.api.errors.Refuses;
import io.rewardstock.api.http.Reply;
import io.rewardstock.api.input.MergePatch;
import io.rewardstock.api.input.PageSize;
import io.rewardstock.domain.access.Actor;
import io.rewardstock.domain.access.ProjectScope;
import io.rewardstock.domain.command.terms.DeletePool;
import io.rewardstock.domain.command.terms.EditPool;
import io.rewardstock.domain.pool.PoolView;
import io.rewardstock.domain.port.StockCommands;
import io.rewardstock.domain.query.Page;
import io.rewardstock.domain.query.ProjectQueries;
import io.rewardstock.domain.query.ReadExecutor;
import io.rewardstock.domain.refusal.Code;
import io.rewardstock.infra.settings.Scope;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.validation.Valid;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PatchMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestAttribute;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;
import tools.jackson.databind.JsonNode;

@RestController
@RequestMapping("/internal/pools")
@Tag(name = "Pools")
class PoolController {
    private final StockCommands stock;
    private final ReadExecutor reads;
    private final ProjectQueries projects;
    private final MergePatch mergePatch;

    PoolController(StockCommands stock, ReadExecutor reads, ProjectQueries projects, MergePatch mergePatch) {
        this.stock = stock;
        this.reads = reads;
        this.projects = projects;
        this.mergePatch = mergePatch;
    }

    @Operation(summary = "Create a pool", description = "With a poolId, the same body again is answered 200.")
    @Refuses({Code.POOL_EXISTS, Code.PROJECT_ENDED})
    @ResponseStatus(HttpStatus.CREATED)
    @RequiresScope(Scope.MANAGE)
    @PostMapping(consumes = MediaType.APPLICATION_JSON_VALUE)
    Reply<PoolView> createPool(@RequestAttribute Actor actor, @Valid @RequestBody NewPool body) {
        return Reply.of(
                stock.submit(body.command(), actor),
                result -> new Reply.Content(
                        result.created() ? HttpStatus.CREATED : HttpStatus.OK,
                        result.pool(),
                        "/internal/pools/" + result.pool().poolId()));
    }

    @Operation(summary = "Read a pool and its counts")
    @Refuses(Code.POOL_NOT_FOUND)
    @RequiresScope(Scope.READ)
    @GetMapping("/{poolId}")
    Reply<PoolView> readPool(@RequestAttribute ProjectScope scope, @PathVariable UUID poolId) {
        return Reply.ok(reads.submit(scope, () -> projects.pool(scope, poolId)));
    }

    @Operation(summary = "List pools, oldest first")
    @RequiresScope(Scope.READ)
    @GetMapping
    Reply<Page<PoolView>> listPools(
            @RequestAttribute ProjectScope scope,
            @RequestParam(required = false) @Nullable UUID projectId,
            @RequestParam(required = false) @Nullable String after,
            @RequestParam(defaultValue = PageSize.DEFAULT) int limit) {
        int size = PageSize.checked(limit);
        return Reply.ok(reads.fetch(scope, () -> projects.pools(scope.narrowedTo(projectId), after, size)))
                .large();
    }

    @Operation(summary = "Edit a pool", description = "A field that is left out stays, and null clears one.")
    @Refuses({Code.POOL_NOT_FOUND, Code.STOCK_IN_USE, Code.REWARD_CHANGED, Code.PROJECT_ENDED})
    @RequiresScope(Scope.MANAGE)
    @PatchMapping(path = "/{poolId}", consumes = MergePatch.MEDIA_TYPE)
    Reply<PoolView> editPool(
            @RequestAttribute Actor actor,
            @RequestParam(required = false) @Nullable Integer expectedRevision,
            @PathVariable UUID poolId,
            @RequestBody @Schema(implementation = Object.class) JsonNode patch) {
        return Reply.ok(stock.submit(
                new EditPool(poolId, terms -> mergePatch.apply(patch, terms, PoolFields.class), expectedRevision),
                actor));
    }

    @Operation(summary = "Delete a pool that nothing draws on")
    @Refuses({Code.POOL_NOT_FOUND, Code.STOCK_IN_USE, Code.REWARD_CHANGED})
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @RequiresScope(Scope.MANAGE)
    @DeleteMapping("/{poolId}")
    Reply<Void> deletePool(
            @RequestAttribute Actor actor,
            @RequestParam(required = false) @Nullable Integer expectedRevision,
            @PathVariable UUID poolId) {
        return Reply.noContent(stock.submit(new DeletePool(poolId, expectedRevision), actor));
    }
}
