package io.rewardstock.api.access;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.rewardstock.infra.settings.Settings;
import java.security.MessageDigest;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.springframework.security.core.Authentication;
import org.springframework.security.core.token.Sha512DigestUtils;
import org.springframework.security.oauth2.jwt.JwtDecoder;
import org.springframework.security.web.authentication.preauth.PreAuthenticatedAuthenticationToken;
import org.springframework.stereotype.Component;

/** Who may use {@code /internal}, the console and the actuator: whoever has the service token, or signed in with it. */
@Component
class ServiceAccess {
    static final String COOKIE = "reward_console";
    static final Duration SESSION_LENGTH = Duration.ofHours(12);

    private static final String AUDIENCE = "console";

    private final boolean guarded;
    private final String tokenDigest;
    private final Tokens tokens;
    private final Clock clock;
    private final JwtDecoder decoder;

    ServiceAccess(Settings settings, Tokens tokens, Clock clock) {
        this.guarded = settings.serviceToken() != null;
        this.tokenDigest = Sha512DigestUtils.shaHex(requireNonNullElse(settings.serviceToken(), ""));
        this.tokens = tokens;
        this.clock = clock;
        // A session names the token that opened it, so changing the token signs everyone out.
        this.decoder = tokens.decoder(
                AUDIENCE,
                session -> tokenDigest.equals(session.getSubject())
                        && clock.instant().isBefore(requireNonNull(session.getExpiresAt())));
    }

    boolean guarded() {
        return guarded;
    }

    Optional<String> signIn(String token) {
        return isServiceToken(token)
                ? Optional.of(tokens.sign(AUDIENCE, tokenDigest, clock.instant().plus(SESSION_LENGTH), Map.of()))
                : Optional.empty();
    }

    Authentication authenticate(String token) {
        return new PreAuthenticatedAuthenticationToken(
                isServiceToken(token) ? "service" : decoder.decode(token), "", List.of());
    }

    private boolean isServiceToken(String token) {
        return guarded
                && MessageDigest.isEqual(Sha512DigestUtils.shaHex(token).getBytes(UTF_8), tokenDigest.getBytes(UTF_8));
    }
}
