package io.rewardstock.api.access;

import io.rewardstock.domain.access.Actor;
import io.rewardstock.domain.refusal.Code;
import io.rewardstock.domain.refusal.Refusal;
import io.rewardstock.infra.settings.Scope;
import java.util.EnumSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Who a token speaks for, and what they may do.
 * @param id names it without giving its token away. Null for a key that lasts as long as the process
 */
record Key(Actor actor, Set<Scope> scopes, @Nullable String id) {
    static final Key SERVICE = new Key(Actor.SERVICE, EnumSet.allOf(Scope.class), null);

    /** What a backer's link ends with. The links of a key of all projects outlive it. */
    @Nullable
    String linkId() {
        return actor.scope().bound() ? id : null;
    }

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
