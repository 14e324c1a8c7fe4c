package io.rewardstock.api.access;

import static java.util.Objects.requireNonNull;
import static java.util.concurrent.CompletableFuture.completedFuture;

import io.rewardstock.domain.query.ReadExecutor;
import io.rewardstock.domain.refusal.Code;
import io.rewardstock.domain.refusal.Outcome;
import io.rewardstock.domain.text.Fingerprints;
import io.rewardstock.infra.postgres.access.EndedSessions;
import io.rewardstock.infra.settings.Scope;
import jakarta.servlet.http.HttpServletRequest;
import java.time.Clock;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.springframework.security.oauth2.jwt.Jwt;
import org.springframework.security.oauth2.jwt.JwtDecoder;
import org.springframework.security.oauth2.jwt.JwtException;
import org.springframework.stereotype.Component;
import org.springframework.web.util.WebUtils;

/** A session is a cookie that names the token that opened it, so changing a token signs its users out. */
@Component
class ConsoleSessions {
    static final String COOKIE = "reward_console";
    static final Duration LENGTH = Duration.ofHours(12);
    private static final String AUDIENCE = "console";

    private final Keys keys;
    private final Tokens tokens;
    private final Clock clock;
    private final ReadExecutor reads;
    private final EndedSessions ended;
    private final JwtDecoder decoder;

    ConsoleSessions(Keys keys, Tokens tokens, Clock clock, ReadExecutor reads, EndedSessions ended) {
        this.keys = keys;
        this.tokens = tokens;
        this.clock = clock;
        this.reads = reads;
        this.ended = ended;
        this.decoder =
                tokens.decoder(AUDIENCE, session -> clock.instant().isBefore(requireNonNull(session.getExpiresAt())));
    }

    CompletableFuture<Outcome<String>> signIn(String token) {
        return (keys.mayBeJustCreated(token) ? keys.afterNextRefresh() : completedFuture(true))
                .thenApply(looked -> keys.withToken(token)
                        .map(this::open)
                        .orElseGet(() -> Code.UNAUTHENTICATED.outcome("That is neither the service token nor a key")));
    }

    private Outcome<String> open(Keys.Entry entry) {
        return entry.key().has(Scope.READ)
                ? Outcome.of(tokens.sign(
                        AUDIENCE,
                        entry.digest(),
                        clock.instant().plus(LENGTH),
                        Map.of("jti", UUID.randomUUID().toString())))
                : entry.key().lacks(Scope.READ).outcome();
    }

    CompletableFuture<Outcome<Boolean>> signOut(HttpServletRequest request) {
        return session(request)
                .map(session -> reads.submit(() -> {
                    ended.add(id(session), requireNonNull(session.getExpiresAt()), clock.instant());
                    return Outcome.of(true);
                }))
                .orElseGet(() -> completedFuture(Outcome.of(false)));
    }

    /** Whether the request's session, if it has one, has not been signed out of. */
    Optional<CompletableFuture<Outcome<Boolean>>> askIfOpen(HttpServletRequest request) {
        return session(request)
                .map(session -> (keys.withDigest(session.getSubject()).isEmpty()
                                ? keys.afterNextRefresh()
                                : completedFuture(true))
                        .thenCompose(looked -> reads.submit(() -> Outcome.of(!ended.contains(id(session))))));
    }

    Optional<Key> keyOf(HttpServletRequest request) {
        return session(request)
                .filter(session -> TokenValidityFilter.stillValid(request))
                .flatMap(session -> keys.withDigest(session.getSubject()));
    }

    private Optional<Jwt> session(HttpServletRequest request) {
        try {
            return Optional.ofNullable(WebUtils.getCookie(request, COOKIE))
                    .map(cookie -> decoder.decode(cookie.getValue()));
        } catch (JwtException forged) {
            return Optional.empty();
        }
    }

    /** Derived from the signed claims, since one signature can be encoded in several ways. */
    private static UUID id(Jwt session) {
        return Fingerprints.of(Stream.of(session.getSubject(), session.getExpiresAt(), session.getId()));
    }
}
