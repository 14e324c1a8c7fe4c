package io.rewardstock.infra.settings;

import static io.rewardstock.infra.settings.CannotStartException.require;

import java.time.Duration;
import java.time.temporal.ChronoUnit;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.boot.convert.DurationUnit;

/** {@code reward.read-replica}. With no user of its own, it takes the primary's user and password. */
public record ReplicaSettings(
        @Nullable String url,
        @Nullable String username,
        @Nullable String password,

        @DefaultValue("10s") @DurationUnit(ChronoUnit.SECONDS)
        Duration maxLag) {
    public ReplicaSettings {
        require(
                url == null || url.startsWith("jdbc:postgresql:"),
                "reward.read-replica.url must begin with jdbc:postgresql:.");
        require(url != null || (username == null && password == null), "reward.read-replica needs a url.");
        require(!maxLag.isNegative(), "reward.read-replica.max-lag must not be negative.");
    }

    /** Keeps the password out of any log line. */
    @Override
    public String toString() {
        return "ReplicaSettings";
    }
}
