package io.rewardstock.api.waitingroom;

import io.rewardstock.api.http.Reply;
import io.rewardstock.api.reservation.ItemRequest;
import io.rewardstock.api.reservation.ReservationResponse;
import io.rewardstock.domain.access.Actor;
import io.rewardstock.domain.access.Caller;
import io.rewardstock.domain.access.ProjectScope;
import io.rewardstock.domain.command.rooms.Join;
import io.rewardstock.domain.port.StockCommands;
import io.rewardstock.domain.query.ReadExecutor;
import io.rewardstock.domain.query.TurnQueries;
import io.rewardstock.domain.refusal.Code;
import io.rewardstock.domain.refusal.Outcome;
import io.rewardstock.domain.waitingroom.Turn;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.springframework.stereotype.Component;

/** A waiter's two calls, for the funding service and the backer's page alike. */
@Component
public class WaitingRoomCalls {
    private final StockCommands stock;
    private final ReadExecutor reads;
    private final TurnQueries turns;

    public WaitingRoomCalls(StockCommands stock, ReadExecutor reads, TurnQueries turns) {
        this.stock = stock;
        this.reads = reads;
        this.turns = turns;
    }

    public Reply<ReservationResponse> join(UUID fundingId, Caller caller, List<ItemRequest> items, Actor actor) {
        return ReservationResponse.reply(stock.submit(new Join(fundingId, caller, ItemRequest.toItems(items)), actor));
    }

    public Reply<Void> excuse(ProjectScope share, Caller caller, Instant until) {
        return Reply.noContent(reads.submit(share, () -> {
            turns.excuse(caller, until);
            return Outcome.of(true);
        }));
    }

    /** A waiter whose poll was shed has still shown up, and must not lose their place for it. */
    public Reply<Turn> turn(ProjectScope scope, UUID fundingId, Caller caller) {
        return Reply.ok(reads.submit(scope, () -> turns.ask(scope, fundingId, caller))
                .thenApply(turn -> {
                    if (turn.refused()
                            .filter(why -> why.code() == Code.OVERLOADED || why.code() == Code.UNAVAILABLE)
                            .isPresent()) {
                        turns.noteAsked(fundingId, caller.userId());
                    }
                    return turn;
                }));
    }
}
