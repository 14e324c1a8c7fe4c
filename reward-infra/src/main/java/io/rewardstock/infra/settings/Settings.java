package io.rewardstock.infra.settings;

import java.net.URI;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.Currency;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.boot.convert.DurationUnit;

/** Every {@code reward.*} setting. An unknown one stops start-up, since a mistyped token would leave the service open. */
@ConfigurationProperties(value = "reward", ignoreUnknownFields = false)
public record Settings(
        @DefaultValue("./data") String dataDir,

        @DefaultValue("60s") @DurationUnit(ChronoUnit.SECONDS)
        Duration databaseWait,

        @Nullable String serviceToken,
        boolean trustNetwork,
        boolean demo,
        @DefaultValue Batch batch,
        @DefaultValue Seats seats,
        @DefaultValue Expiry expiry,
        @DefaultValue Pages pages) {

    public Settings {
        require(!dataDir.isBlank(), "reward.data-dir must name a folder.");
        require(
                serviceToken == null || serviceToken.matches("[!-~]+"),
                "reward.service-token must be printable ASCII with no spaces, and not empty.");
        require(
                !demo || serviceToken == null,
                "reward.demo=true lets anyone pretend to pay, so it cannot be used with reward.service-token.");
    }

    public record Batch(
            @DefaultValue("500") int maxSize,
            @DefaultValue("2000") int queueCapacity) {
        public Batch {
            require(
                    maxSize >= 1 && maxSize <= 5_000,
                    "reward.batch.max-size must be from 1 to 5000, not " + maxSize + ".");
            require(
                    queueCapacity >= 10 && queueCapacity <= 100_000,
                    "reward.batch.queue-capacity must be from 10 to 100000, not " + queueCapacity + ".");
        }
    }

    /** With a null gate the profile decides. */
    public record Seats(@Nullable Boolean gate) {}

    public record Expiry(@DefaultValue("true") boolean sweep) {}

    public record Pages(
            @DefaultValue("KRW") String currency,
            @Nullable URI publicUrl,

            @DefaultValue("1h") @DurationUnit(ChronoUnit.SECONDS)
            Duration sessionLength,

            @DefaultValue("60") int writesPerMinute,
            @DefaultValue("2500") int maxViewers) {
        public Pages {
            require(
                    Currency.getAvailableCurrencies().stream()
                            .anyMatch(known ->
                                    known.getCurrencyCode().equals(currency) && known.getDefaultFractionDigits() >= 0),
                    "reward.pages.currency must be an ISO 4217 code such as KRW or USD, not " + currency + ".");
            require(
                    publicUrl == null
                            || (publicUrl.getHost() != null
                                    && publicUrl.toString().matches("https?://[^/?#]+/?")),
                    "reward.pages.public-url must be an http or https address with no path, not " + publicUrl + ".");
            require(sessionLength.toSeconds() >= 1, "reward.pages.session-length must be at least 1s.");
            require(
                    writesPerMinute >= 1,
                    "reward.pages.writes-per-minute must be at least 1, not " + writesPerMinute + ".");
            require(maxViewers >= 1, "reward.pages.max-viewers must be at least 1, not " + maxViewers + ".");
        }

        /** How many places of an amount stand after the decimal point. */
        public int currencyDigits() {
            return Currency.getInstance(currency).getDefaultFractionDigits();
        }
    }

    /** Keeps the token out of any log line. */
    @Override
    public String toString() {
        return "Settings";
    }

    private static void require(boolean holds, String otherwise) {
        if (!holds) {
            throw new CannotStartException(otherwise);
        }
    }
}
