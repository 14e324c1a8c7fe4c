package io.rewardstock.infra.settings;

import static io.rewardstock.infra.settings.CannotStartException.require;
import static java.util.stream.Collectors.joining;

import io.rewardstock.domain.access.Actor;
import java.util.Locale;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.bind.DefaultValue;

/** {@code reward.keys.<name>}. */
public record KeySettings(
        @DefaultValue("") String token,
        @DefaultValue Set<Scope> scopes,
        @Nullable Set<UUID> projects) {
    void check(String name) {
        String setting = "reward.keys." + name;
        require(
                !new Actor(name.toLowerCase(Locale.ROOT)).builtIn(),
                setting + " needs another name, since histories use that one for the service's own steps.");
        checkToken(setting + ".token", token);
        require(
                !scopes.isEmpty(),
                setting + ".scopes must name one or more of "
                        + Stream.of(Scope.values()).map(Scope::label).collect(joining(", ")) + ".");
        require(
                projects == null || !projects.isEmpty(),
                setting + ".projects must name a project, or be left out for all.");
    }

    /** Not left to Bean Validation, whose report would print the token. */
    static void checkToken(String setting, String token) {
        require(token.matches("[!-~]+"), setting + " must be printable ASCII with no spaces, and not empty.");
    }

    /** Keeps the token out of any log line. */
    @Override
    public String toString() {
        return scopes.toString();
    }
}
