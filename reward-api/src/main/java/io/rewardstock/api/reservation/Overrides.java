package io.rewardstock.api.reservation;

import static java.util.concurrent.CompletableFuture.completedFuture;

import io.rewardstock.api.input.Required;
import io.rewardstock.domain.access.Actor;
import io.rewardstock.domain.port.StockCommands;
import io.rewardstock.domain.refusal.Code;
import io.rewardstock.domain.refusal.Outcome;
import io.rewardstock.domain.reservation.Bypass;
import io.rewardstock.domain.reservation.Reservation;
import io.rewardstock.domain.stock.Command;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** What only some keys may send. */
public final class Overrides {
    static final String BYPASS =
            "Rules to set aside for this call, with the override scope. Only a plain reserve and a change take it";

    private Overrides() {}

    public static Set<Bypass> bypass(@Nullable List<Bypass> asked) {
        return asked == null ? Set.of() : Set.copyOf(Required.each("bypass", asked, each -> each));
    }

    public static CompletableFuture<Outcome<Reservation>> submit(
            StockCommands stock, Command<Reservation> command, Actor actor, boolean mayOverride) {
        return command.overrides() && !mayOverride
                ? completedFuture(
                        Code.FORBIDDEN.outcome("A bypass, an itemAmount or an import needs the scope override"))
                : stock.submit(command, actor);
    }
}
