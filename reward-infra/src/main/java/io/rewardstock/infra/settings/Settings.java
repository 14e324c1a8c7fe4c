package io.rewardstock.infra.settings;

import static io.rewardstock.infra.settings.CannotStartException.require;

import io.rewardstock.domain.project.Currencies;
import jakarta.validation.Valid;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotBlank;
import java.net.URI;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.hibernate.validator.constraints.Range;
import org.hibernate.validator.constraints.time.DurationMin;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.boot.convert.DurationUnit;
import org.springframework.validation.annotation.Validated;

/** Every {@code reward.*} setting. An unknown one stops start-up, since a mistyped token would leave the service open. */
@ConfigurationProperties(value = "reward", ignoreUnknownFields = false)
@Validated
public record Settings(
        @DefaultValue("./data") @NotBlank String dataDir,

        @DefaultValue("60s") @DurationUnit(ChronoUnit.SECONDS)
        Duration databaseWait,

        @Nullable String serviceToken,
        boolean trustNetwork,
        boolean demo,
        @Min(10) @Nullable Long maxOpenRequests,
        @DefaultValue @Valid Batch batch,
        @DefaultValue ReplicaSettings readReplica,
        @DefaultValue Seats seats,
        @DefaultValue Expiry expiry,
        @DefaultValue WarmUp warmUp,
        @DefaultValue @Valid Pages pages,
        @DefaultValue Map<String, KeySettings> keys,
        @DefaultValue @Valid KafkaSettings kafka,
        @DefaultValue Map<String, WebhookSettings> webhooks) {

    public Settings {
        Set<String> tokens = new HashSet<>();
        if (serviceToken != null) {
            KeySettings.checkToken("reward.service-token", serviceToken);
            tokens.add(serviceToken);
        }
        keys.forEach((name, key) -> {
            key.check(name);
            require(
                    tokens.add(key.token()),
                    "reward.keys." + name + ".token is also another key's, or the service token.");
        });
        webhooks.forEach((name, webhook) -> webhook.check(name));
        require(
                !demo || tokens.isEmpty(),
                "reward.demo=true lets anyone pretend to pay, so it cannot be used with reward.service-token or reward.keys.");
    }

    /** Whether callers need a token. */
    public boolean guarded() {
        return serviceToken != null || !keys.isEmpty();
    }

    public record Batch(
            @DefaultValue("500") @Range(min = 1, max = 5_000)
            int maxSize,

            @DefaultValue("3500") @Range(min = 10, max = 100_000)
            int queueCapacity) {}

    /** With a null gate the profile decides. */
    public record Seats(@Nullable Boolean gate) {}

    public record Expiry(@DefaultValue("true") boolean sweep) {}

    public record WarmUp(
            @DefaultValue("true") boolean enabled,
            @DurationUnit(ChronoUnit.SECONDS) @Nullable Duration length) {}

    public record Pages(
            @DefaultValue("KRW") String currency,
            @Nullable URI publicUrl,

            @DefaultValue("1h") @DurationUnit(ChronoUnit.SECONDS) @DurationMin(seconds = 1)
            Duration sessionLength,

            @DefaultValue("60") @Min(1) int writesPerMinute,
            @DefaultValue("2500") @Min(1) int maxViewers,
            @DefaultValue("20") @Min(1) int maxUnits) {

        public Pages {
            require(
                    Currencies.known(currency),
                    "reward.pages.currency must be an ISO 4217 code such as KRW or USD, not " + currency + ".");
            require(
                    publicUrl == null
                            || (publicUrl.getHost() != null
                                    && publicUrl.toString().matches("https?://[^/?#]+/?")),
                    "reward.pages.public-url must be an http or https address with no path, not " + publicUrl + ".");
        }
    }

    /** Keeps the token out of any log line. */
    @Override
    public String toString() {
        return "Settings";
    }
}
