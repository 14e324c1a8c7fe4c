package io.rewardstock.infra.settings;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** What a key may do. */
public enum Scope {
    METRICS,
    READ,
    SELL,
    OVERRIDE,
    MANAGE,
    REDEEM;

    public boolean covers(Scope needed) {
        return this == needed
                || (this == MANAGE && needed != METRICS)
                || (this == OVERRIDE && SELL.covers(needed))
                || (this == SELL && (needed == READ || needed == REDEEM));
    }

    @JsonValue
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
