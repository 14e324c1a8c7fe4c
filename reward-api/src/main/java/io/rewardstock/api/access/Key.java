package io.rewardstock.api.access;

import io.rewardstock.domain.refusal.Code;
import io.rewardstock.domain.refusal.Refusal;
import io.rewardstock.domain.reservation.Actor;
import io.rewardstock.infra.settings.Scope;
import java.util.EnumSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Who a token speaks for, and what they may do.
 *
 * @param linkId what backers' links call it, so that they end with it. Null for a key of all projects, whose links outlive it
 */
record Key(Actor actor, Set<Scope> scopes, @Nullable String linkId) {
    static final Key SERVICE = new Key(Actor.SERVICE, EnumSet.allOf(Scope.class), null);

    boolean has(Scope needed) {
        for (Scope scope : scopes) {
            if (scope.covers(needed)) {
                return true;
            }
        }
        return false;
    }

    Refusal lacks(Scope needed) {
        return Code.FORBIDDEN.because("The key '" + actor.name() + "' lacks the scope " + needed.label());
    }
}
