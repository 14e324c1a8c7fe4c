package io.rewardstock.api.reservation;

import static java.util.concurrent.CompletableFuture.completedFuture;

import io.rewardstock.api.input.Required;
import io.rewardstock.domain.refusal.Code;
import io.rewardstock.domain.refusal.Outcome;
import io.rewardstock.domain.reservation.Bypass;
import io.rewardstock.domain.reservation.Reservation;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Reads the {@code bypass} of a body. */
public final class Bypasses {
    static final String DESCRIPTION =
            "Rules to set aside for this call, with the manage scope. Only a plain reserve and a change take it";

    private Bypasses() {}

    public static Set<Bypass> of(@Nullable List<Bypass> asked) {
        return asked == null ? Set.of() : Set.copyOf(Required.each("bypass", asked, each -> each));
    }

    public static boolean allowed(Set<Bypass> asked, boolean mayBypass) {
        return mayBypass || asked.isEmpty();
    }

    public static CompletableFuture<Outcome<Reservation>> forbidden() {
        return completedFuture(Code.FORBIDDEN.outcome("A bypass needs the scope manage"));
    }
}
