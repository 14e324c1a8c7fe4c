package io.rewardstock.api.access;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.rewardstock.infra.postgres.access.SigningKeys;
import jakarta.servlet.http.HttpServletRequest;
import java.security.GeneralSecurityException;
import java.security.NoSuchAlgorithmException;
import java.time.Instant;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import javax.crypto.Mac;
import javax.crypto.SecretKey;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.security.oauth2.core.OAuth2Error;
import org.springframework.security.oauth2.core.OAuth2ErrorCodes;
import org.springframework.security.oauth2.core.OAuth2TokenValidatorResult;
import org.springframework.security.oauth2.jwt.Jwt;
import org.springframework.security.oauth2.jwt.JwtClaimsSet;
import org.springframework.security.oauth2.jwt.JwtDecoder;
import org.springframework.security.oauth2.jwt.JwtEncoder;
import org.springframework.security.oauth2.jwt.JwtEncoderParameters;
import org.springframework.security.oauth2.jwt.NimbusJwtDecoder;
import org.springframework.security.oauth2.jwt.NimbusJwtEncoder;
import org.springframework.stereotype.Component;

/** Signs and checks the service's JWTs. Each kind has its own audience, so that none can stand in for another. */
@Component
class Tokens {
    private final SecretKey key;
    private final JwtEncoder encoder;

    Tokens(SigningKeys keys) throws NoSuchAlgorithmException {
        key = keys.shared();
        encoder = NimbusJwtEncoder.withSecretKey(key).build();
    }

    String sign(String audience, String subject, Instant expiresAt, Map<String, String> more) {
        JwtClaimsSet claims = JwtClaimsSet.builder()
                .audience(List.of(audience))
                .subject(subject)
                .expiresAt(expiresAt)
                .claims(all -> all.putAll(more))
                .build();
        return encoder.encode(JwtEncoderParameters.from(claims)).getTokenValue();
    }

    /** The test sees only tokens with the right signature and audience, and must judge their expiry. */
    JwtDecoder decoder(String audience, Predicate<Jwt> stillValid) {
        NimbusJwtDecoder decoder = NimbusJwtDecoder.withSecretKey(key).build();
        decoder.setJwtValidator(token -> List.of(audience).equals(token.getAudience()) && stillValid.test(token)
                ? OAuth2TokenValidatorResult.success()
                : OAuth2TokenValidatorResult.failure(new OAuth2Error(OAuth2ErrorCodes.INVALID_TOKEN)));
        return decoder;
    }

    /** Spring's own resolver allows fewer characters than a service token may have. */
    static @Nullable String bearer(HttpServletRequest request) {
        String header = String.valueOf(request.getHeader(HttpHeaders.AUTHORIZATION));
        return header.regionMatches(true, 0, "Bearer ", 0, 7)
                ? header.substring(7).strip()
                : null;
    }

    /** Names a secret without giving it away, even a short one, since only the signing key can work the name out. */
    String fingerprint(String secret) {
        try {
            Mac mac = Mac.getInstance(key.getAlgorithm());
            mac.init(key);
            // No JWT begins with a space, so a fingerprint is never a valid signature.
            return Base64.getUrlEncoder().withoutPadding().encodeToString(mac.doFinal((" " + secret).getBytes(UTF_8)));
        } catch (GeneralSecurityException everyJdkHasIt) {
            throw new IllegalStateException(everyJdkHasIt);
        }
    }
}
