package io.rewardstock.infra.settings;

import static io.rewardstock.infra.settings.CannotStartException.require;

import io.rewardstock.domain.reservation.EventType;
import java.net.URISyntaxException;
import java.util.Base64;
import java.util.List;
import java.util.Set;
import org.apache.hc.core5.net.URIBuilder;
import org.springframework.boot.context.properties.bind.DefaultValue;

/** {@code reward.webhooks.<name>}. With no types, it gets them all. */
public record WebhookSettings(
        @DefaultValue("") String url,
        @DefaultValue("") String secret,
        @DefaultValue Set<EventType> types) {
    private static final String SECRET = "whsec_([A-Za-z0-9+/]{4})+([A-Za-z0-9+/]{2}(==)?|[A-Za-z0-9+/]{3}=?)?";

    /** No message quotes a value, since an address may hold a secret too. */
    void check(String name) {
        String setting = "reward.webhooks." + name;
        require(
                isWebAddress(),
                setting + ".url must be an http or https address, with no user name or password in it.");
        require(
                secrets().stream().allMatch(each -> each.matches(SECRET)),
                setting
                        + ".secret must be whsec_ and then Base64, as from: openssl rand -base64 32. Separate several by spaces.");
    }

    public List<String> secrets() {
        return List.of(secret.strip().split("\\s+", -1));
    }

    /** Standard Webhooks asks for 24 bytes or more. */
    public boolean hasShortSecret() {
        return secrets().stream()
                .anyMatch(each -> Base64.getDecoder().decode(each.substring("whsec_".length())).length < 24);
    }

    /** Without its query, where some receivers want a token. */
    public String shownUrl() {
        return url.replaceFirst("[?#].*", "");
    }

    private boolean isWebAddress() {
        try {
            URIBuilder address = new URIBuilder(url);
            return url.matches("(?i)https?://.*")
                    && address.getHost() != null
                    && address.getUserInfo() == null
                    && address.getPort() <= 65_535;
        } catch (URISyntaxException malformed) {
            return false;
        }
    }

    @Override
    public String toString() {
        return shownUrl();
    }
}
