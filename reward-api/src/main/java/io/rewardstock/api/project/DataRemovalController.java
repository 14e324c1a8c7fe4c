package io.rewardstock.api.project;

import io.rewardstock.api.access.RequiresScope;
import io.rewardstock.api.errors.Refuses;
import io.rewardstock.api.http.Reply;
import io.rewardstock.domain.access.Actor;
import io.rewardstock.domain.job.DataRemoval;
import io.rewardstock.domain.query.ReadExecutor;
import io.rewardstock.domain.refusal.Code;
import io.rewardstock.domain.refusal.Outcome;
import io.rewardstock.infra.settings.Scope;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.util.UUID;
import org.springframework.beans.factory.annotation.Qualifier;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestAttribute;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Old data")
class DataRemovalController {
    private final ReadExecutor bulkhead;
    private final DataRemoval removal;
    private final DataRemoval.Queries queries;

    DataRemovalController(
            @Qualifier("removalBulkhead") ReadExecutor bulkhead, DataRemoval removal, DataRemoval.Queries queries) {
        this.bulkhead = bulkhead;
        this.removal = removal;
        this.queries = queries;
    }

    @Operation(
            summary = "Erase a person",
            description =
                    "Their id becomes one fresh random id, and their reasons are dropped. Call it until nothing is remaining.")
    @Refuses(Code.STOCK_IN_USE)
    @RequiresScope(value = Scope.MANAGE, allProjects = true)
    @DeleteMapping("/internal/users/{userId}")
    Reply<DataRemoval.Erased> eraseUser(@RequestAttribute Actor actor, @PathVariable UUID userId) {
        return Reply.ok(bulkhead.submit(() -> removal.erase(userId, actor)));
    }

    /** What the console shows first. */
    @RequiresScope(value = Scope.MANAGE, allProjects = true)
    @GetMapping("/console/users/{userId}")
    Reply<DataRemoval.Queries.Person> previewErasure(@PathVariable UUID userId) {
        return Reply.ok(bulkhead.submit(() -> Outcome.of(queries.ofPerson(userId))));
    }

    @Operation(
            summary = "Delete a project that is over",
            description =
                    "It is not found from the answer on, and its rows go in the background. The same again is answered 202.")
    @Refuses({Code.PROJECT_NOT_FOUND, Code.STOCK_IN_USE})
    @ResponseStatus(HttpStatus.ACCEPTED)
    @RequiresScope(value = Scope.MANAGE, allProjects = true)
    @DeleteMapping("/internal/projects/{projectId}")
    Reply<Void> deleteProject(@RequestAttribute Actor actor, @PathVariable UUID projectId) {
        return Reply.of(
                bulkhead.submit(() -> removal.delete(projectId, actor)),
                deleted -> new Reply.Content(HttpStatus.ACCEPTED, null, null));
    }
}
