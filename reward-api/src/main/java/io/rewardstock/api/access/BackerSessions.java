package io.rewardstock.api.access;

import static java.util.Objects.requireNonNull;

import io.rewardstock.domain.access.Caller;
import io.rewardstock.domain.query.ReadExecutor;
import io.rewardstock.domain.query.ReservationQueries;
import io.rewardstock.domain.refusal.Outcome;
import io.rewardstock.infra.settings.Settings;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.servlet.http.HttpServletRequest;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import org.springframework.security.core.Authentication;
import org.springframework.security.oauth2.jwt.Jwt;
import org.springframework.security.oauth2.jwt.JwtDecoder;
import org.springframework.security.oauth2.jwt.JwtException;
import org.springframework.security.web.authentication.preauth.PreAuthenticatedAuthenticationToken;
import org.springframework.stereotype.Component;

/** Links to the backer's page. The token travels in the link's fragment, which browsers send to no server. */
@Component
public class BackerSessions {
    private static final String AUDIENCE = "backer";
    private static final Duration RENEWABLE_FOR = Duration.ofDays(1);
    private static final Duration WAY_BACK = Duration.ofHours(1);

    @Schema(name = "BackerSession")
    public record Session(String token, String url, Instant expiresAt) {}

    private final Tokens tokens;
    private final Keys keys;
    private final Settings.Pages pages;
    private final Clock clock;
    private final ReadExecutor reads;
    private final ReservationQueries reservations;
    private final JwtDecoder decoder;

    BackerSessions(
            Tokens tokens,
            Keys keys,
            Settings settings,
            Clock clock,
            ReadExecutor reads,
            ReservationQueries reservations) {
        this.keys = keys;
        this.tokens = tokens;
        this.pages = settings.pages();
        this.clock = clock;
        this.reads = reads;
        this.reservations = reservations;
        this.decoder = tokens.decoder(AUDIENCE, token -> true);
    }

    /** Call this while serving a request: with no public address set, the link goes to the address of that request. */
    public Session open(UUID userId, UUID projectId, String checkoutUrl, @Nullable String keyLinkId) {
        Instant expiresAt = clock.instant().plus(pages.sessionLength()).truncatedTo(ChronoUnit.SECONDS);
        String token = sign(
                new Backer(
                        new Caller(userId, projectId),
                        projectId,
                        checkoutUrl,
                        expiresAt.plus(RENEWABLE_FOR),
                        keyLinkId,
                        keys.scopeOf(keyLinkId)),
                expiresAt);
        return new Session(token, PublicAddress.of(pages) + "#token=" + token, expiresAt);
    }

    /** A token for a page that is still open, until a day after its link expired. */
    public Optional<String> renew(Backer backer) {
        Instant expiresAt = clock.instant().plus(pages.sessionLength());
        return expiresAt.isAfter(backer.renewableUntil()) ? Optional.empty() : Optional.of(sign(backer, expiresAt));
    }

    /** Whether the link was made by a key that is bound to projects, and that key has been revoked or has expired. */
    public boolean revoked(Backer backer) {
        return backer.keyLinkId() != null && !keys.isValid(backer.keyLinkId());
    }

    Authentication authenticate(String token, HttpServletRequest request) {
        Jwt valid = decoder.decode(token);
        Backer backer = backer(valid);
        if (!TokenValidityFilter.stillValid(request) || revoked(backer)) {
            throw new JwtException("The link has expired");
        }
        return new PreAuthenticatedAuthenticationToken(backer, "", List.of());
    }

    /**
     * An expired token stays valid for a wait or hold that began before it expired, and for the return from checkout.
     * Later holds do not count, or it could stay valid for ever.
     */
    Optional<CompletableFuture<Outcome<Boolean>>> askIfLate(String token) {
        Jwt valid;
        try {
            valid = decoder.decode(token);
        } catch (JwtException forged) {
            return Optional.empty();
        }
        if (revoked(backer(valid))) {
            // Another node may have made the key a moment ago.
            return Optional.of(keys.afterNextRefresh()
                    .thenApply(looked -> Outcome.of(!revoked(backer(valid))
                            && clock.instant().isBefore(requireNonNull(valid.getExpiresAt())))));
        }
        Instant expiresAt = requireNonNull(valid.getExpiresAt());
        return clock.instant().isBefore(expiresAt)
                ? Optional.empty()
                : Optional.of(reads.submit(
                        backer(valid).share(),
                        () -> Outcome.of(reservations.inUse(
                                backer(valid).caller(),
                                expiresAt,
                                clock.instant().minus(WAY_BACK)))));
    }

    private String sign(Backer backer, Instant expiresAt) {
        Map<String, String> claims = new HashMap<>(Map.of(
                "project",
                backer.projectId().toString(),
                "checkout",
                backer.checkoutUrl(),
                "until",
                backer.renewableUntil().toString()));
        if (backer.keyLinkId() != null) {
            claims.put("key", backer.keyLinkId());
        }
        return tokens.sign(AUDIENCE, backer.caller().userId().toString(), expiresAt, claims);
    }

    private Backer backer(Jwt token) {
        String until = token.getClaimAsString("until");
        UUID projectId = UUID.fromString(requireNonNull(token.getClaimAsString("project")));
        return new Backer(
                new Caller(UUID.fromString(requireNonNull(token.getSubject())), projectId, pages.maxUnits()),
                projectId,
                requireNonNull(token.getClaimAsString("checkout")),
                until == null ? requireNonNull(token.getExpiresAt()).plus(RENEWABLE_FOR) : Instant.parse(until),
                token.getClaimAsString("key"),
                keys.scopeOf(token.getClaimAsString("key")));
    }
}
