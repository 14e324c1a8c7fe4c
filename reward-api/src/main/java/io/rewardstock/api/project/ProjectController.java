package io.rewardstock.api.project;

import io.rewardstock.api.access.RequiresScope;
import io.rewardstock.api.errors.Refuses;
import io.rewardstock.api.http.Reply;
import io.rewardstock.api.input.PageSize;
import io.rewardstock.domain.access.Actor;
import io.rewardstock.domain.access.ProjectScope;
import io.rewardstock.domain.command.projects.DescribeProject;
import io.rewardstock.domain.command.projects.EndProject;
import io.rewardstock.domain.port.StockCommands;
import io.rewardstock.domain.project.Ending;
import io.rewardstock.domain.query.Page;
import io.rewardstock.domain.query.ProjectQueries;
import io.rewardstock.domain.query.ReadExecutor;
import io.rewardstock.domain.refusal.Code;
import io.rewardstock.domain.refusal.Outcome;
import io.rewardstock.infra.json.Text;
import io.rewardstock.infra.settings.Scope;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotNull;
import java.time.Instant;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.annotation.Qualifier;
import org.springframework.http.MediaType;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestAttribute;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/internal/projects")
@Tag(name = "Projects")
class ProjectController {
    record ProjectFields(
            @Schema(example = "The second album", maxLength = 200) @NotNull @Text(max = 200)
            String name,

            @Schema(
                    example = "USD",
                    description = "ISO 4217. It labels amounts and converts nothing. Left out, it stays")
            @Nullable
            String currency) {}

    record EndingRequest(
            @NotNull Ending.Outcome outcome,

            @Schema(description = "For FUNDED: the deadline of every pending pledge, within 90 days") @Nullable
            Instant payBy,

            @Schema(
                    description =
                            "For FAILED: also refunds the units that are redeemed. It may be sent later, and cannot be taken back")
            @Nullable
            Boolean refundRedeemed) {}

    private final StockCommands stock;
    private final ReadExecutor reads;
    private final ReadExecutor listBulkhead;
    private final ProjectQueries projects;

    ProjectController(
            StockCommands stock,
            ReadExecutor reads,
            @Qualifier("listBulkhead") ReadExecutor listBulkhead,
            ProjectQueries projects) {
        this.listBulkhead = listBulkhead;
        this.stock = stock;
        this.reads = reads;
        this.projects = projects;
    }

    @Operation(
            summary = "Name a project and its currency",
            description = "A project also exists once it has a reward or a pool.")
    @Refuses({Code.REWARD_CHANGED, Code.PROJECT_ENDED, Code.STOCK_IN_USE})
    @RequiresScope(Scope.MANAGE)
    @PutMapping(path = "/{projectId}", consumes = MediaType.APPLICATION_JSON_VALUE)
    Reply<ProjectQueries.ProjectView> describeProject(
            @RequestAttribute Actor actor,
            @RequestParam(required = false) @Nullable Integer expectedRevision,
            @Parameter(description = "Allows another currency although the project has had reservations")
                    @RequestParam(defaultValue = "false")
                    boolean relabel,
            @PathVariable UUID projectId,
            @Valid @RequestBody ProjectFields body) {
        return readAfter(
                stock.submit(
                        new DescribeProject(projectId, body.name(), body.currency(), expectedRevision, relabel), actor),
                actor.scope(),
                projectId);
    }

    @Operation(summary = "Read a project and how its ending stands")
    @Refuses(Code.PROJECT_NOT_FOUND)
    @RequiresScope(Scope.READ)
    @GetMapping("/{projectId}")
    Reply<ProjectQueries.ProjectView> readProject(@RequestAttribute ProjectScope scope, @PathVariable UUID projectId) {
        return Reply.ok(reads.submit(scope, () -> projects.find(scope, projectId)));
    }

    @Operation(summary = "List projects, oldest first")
    @RequiresScope(Scope.READ)
    @GetMapping
    Reply<Page<ProjectQueries.ProjectView>> listProjects(
            @RequestAttribute ProjectScope scope,
            @RequestParam(required = false) @Nullable String after,
            @RequestParam(defaultValue = PageSize.DEFAULT) int limit) {
        int size = PageSize.checked(limit);
        return Reply.ok(listBulkhead.fetch(scope, () -> projects.list(scope, after, size)))
                .large();
    }

    @Operation(
            summary = "End a project",
            description =
                    "Its rewards close at once, and its reservations follow in the background. The same body again is answered 200.")
    @Refuses({Code.PROJECT_NOT_FOUND, Code.REWARD_CHANGED, Code.PROJECT_ENDED})
    @RequiresScope(Scope.MANAGE)
    @PutMapping(path = "/{projectId}/ending", consumes = MediaType.APPLICATION_JSON_VALUE)
    Reply<ProjectQueries.ProjectView> endProject(
            @RequestAttribute Actor actor,
            @RequestParam(required = false) @Nullable Integer expectedRevision,
            @PathVariable UUID projectId,
            @Valid @RequestBody EndingRequest body) {
        return readAfter(
                stock.submit(
                        new EndProject(
                                projectId,
                                body.outcome(),
                                body.payBy(),
                                expectedRevision,
                                Boolean.TRUE.equals(body.refundRedeemed())),
                        actor),
                actor.scope(),
                projectId);
    }

    private <R> Reply<ProjectQueries.ProjectView> readAfter(
            CompletableFuture<Outcome<R>> command, ProjectScope scope, UUID projectId) {
        return Reply.ok(reads.after(command, () -> projects.find(scope, projectId)));
    }
}
