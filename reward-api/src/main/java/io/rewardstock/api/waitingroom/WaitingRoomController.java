package io.rewardstock.api.waitingroom;

import static java.util.Objects.requireNonNull;
import static java.util.concurrent.CompletableFuture.completedFuture;

import io.rewardstock.api.access.RequiresScope;
import io.rewardstock.api.errors.Refuses;
import io.rewardstock.api.http.Reply;
import io.rewardstock.domain.access.Actor;
import io.rewardstock.domain.access.ProjectScope;
import io.rewardstock.domain.catalog.RewardView;
import io.rewardstock.domain.command.rooms.CloseRoom;
import io.rewardstock.domain.command.rooms.OpenRoom;
import io.rewardstock.domain.job.AdmissionJob;
import io.rewardstock.domain.port.StockCommands;
import io.rewardstock.domain.query.ReadExecutor;
import io.rewardstock.domain.query.RewardQueries;
import io.rewardstock.domain.refusal.Code;
import io.rewardstock.domain.refusal.Outcome;
import io.rewardstock.domain.refusal.Refusal;
import io.rewardstock.infra.settings.Scope;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.validation.Valid;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotNull;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestAttribute;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/internal")
@Tag(name = "Waiting room")
class WaitingRoomController {
    private static final String ROOM = "/rewards/{rewardId}/waiting-room";

    record RoomSettings(
            @Schema(example = "200", description = "Holds that may be pending at once; 0 pauses the room")
            @NotNull
            @Min(0)
            Integer maxActive,

            @Schema(
                    example = "60",
                    types = {"integer", "null"},
                    description = "With none, nobody is dropped")
            @Min(3)
            @Nullable
            Integer graceSeconds) {}

    private final StockCommands stock;
    private final ReadExecutor reads;
    private final RewardQueries rewards;

    private final AdmissionJob admissions;

    WaitingRoomController(StockCommands stock, ReadExecutor reads, RewardQueries rewards, AdmissionJob admissions) {
        this.stock = stock;
        this.reads = reads;
        this.rewards = rewards;

        this.admissions = admissions;
    }

    @Operation(summary = "Open a room, or change its settings")
    @Refuses({Code.REWARD_NOT_FOUND, Code.REWARD_CHANGED, Code.PROJECT_ENDED, Code.REWARD_ENDED})
    @RequiresScope(Scope.MANAGE)
    @PutMapping(path = ROOM, consumes = MediaType.APPLICATION_JSON_VALUE)
    Reply<RewardView.RoomView> openRoom(
            @RequestAttribute Actor actor,
            @RequestParam(required = false) @Nullable Integer expectedRevision,
            @PathVariable UUID rewardId,
            @Valid @RequestBody RoomSettings body) {
        return Reply.ok(
                stock.submit(
                        new OpenRoom(rewardId, body.maxActive(), body.graceSeconds()).expecting(expectedRevision),
                        actor),
                reward -> requireNonNull(reward.waitingRoom()));
    }

    @Operation(summary = "Read a room's settings and counts")
    @Refuses({Code.REWARD_NOT_FOUND, Code.WAITING_ROOM_NOT_FOUND})
    @RequiresScope(Scope.READ)
    @GetMapping(ROOM)
    Reply<RewardView.RoomView> readRoom(@RequestAttribute ProjectScope scope, @PathVariable UUID rewardId) {
        return Reply.ok(reads.submit(() -> rewards.find(scope, rewardId).then(reward -> {
            RewardView.RoomView room = reward.waitingRoom();
            return room == null ? Refusal.roomNotFound(rewardId).outcome() : Outcome.of(room);
        })));
    }

    @Operation(summary = "Close a room", description = "Those still waiting are rejected with SALE_CLOSED.")
    @Refuses({
        Code.REWARD_NOT_FOUND,
        Code.WAITING_ROOM_NOT_FOUND,
        Code.REWARD_CHANGED,
        Code.PROJECT_ENDED,
        Code.REWARD_ENDED
    })
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @RequiresScope(Scope.MANAGE)
    @DeleteMapping(ROOM)
    Reply<Void> closeRoom(
            @RequestAttribute Actor actor,
            @RequestParam(required = false) @Nullable Integer expectedRevision,
            @PathVariable UUID rewardId) {
        return Reply.noContent(stock.submit(new CloseRoom(rewardId).expecting(expectedRevision), actor)
                .thenCompose(closed -> closed.refused().isPresent()
                        ? completedFuture(closed)
                        : reads.submit(() -> {
                                    admissions.turnAway(rewardId);
                                    return closed;
                                })
                                .thenApply(evenIfLate -> closed)));
    }
}
