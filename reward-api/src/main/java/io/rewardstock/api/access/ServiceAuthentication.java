package io.rewardstock.api.access;

import io.rewardstock.api.errors.Problems;
import io.rewardstock.domain.refusal.Code;
import io.rewardstock.domain.refusal.Refusal;
import io.rewardstock.domain.refusal.RefusalException;
import io.rewardstock.infra.settings.Scope;
import io.rewardstock.infra.settings.Settings;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.lang.reflect.Method;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;

/** Authenticates requests to {@code /internal}, the console and the actuator, on the fast path and in Spring's filter chain. */
@Component
public class ServiceAuthentication implements RequestGuard {
    /** The request attribute that has the key, or an empty value, if an earlier filter has looked it up. */
    static final String LOOKED_UP = ServiceAuthentication.class.getName();

    private final boolean guarded;
    private final Keys keys;
    private final ConsoleSessions sessions;
    private final Problems problems;
    private final RouteScopes scopes;
    private final HostCheck hosts;
    private final CrossSiteGuard crossSite;

    ServiceAuthentication(
            Keys keys,
            ConsoleSessions sessions,
            Settings settings,
            Problems problems,
            HostCheck hosts,
            RouteScopes scopes) {
        this.scopes = scopes;
        this.hosts = hosts;
        this.guarded = settings.guarded();
        this.keys = keys;
        this.sessions = sessions;
        this.problems = problems;
        this.crossSite = new CrossSiteGuard(problems, !guarded && !settings.trustNetwork());
    }

    @Override
    public boolean admits(HttpServletRequest request, HttpServletResponse response) throws IOException {
        return admits(request, response, null);
    }

    public boolean admits(HttpServletRequest request, HttpServletResponse response, @Nullable Method route)
            throws IOException {
        if (!hosts.admits(request, response) || !crossSite.admits(request, response)) {
            return false;
        }
        Optional<Key> key;
        try {
            key = keyOf(request);
        } catch (RefusalException undecided) {
            problems.write(undecided.refusal(), response);
            return false;
        }
        if (key.isEmpty()) {
            askForToken(request, response);
            return false;
        }
        Optional<Refusal> refusal = scopes.check(key.get(), request, route);
        if (refusal.isPresent()) {
            problems.write(refusal.get(), response);
            return false;
        }
        request.setAttribute(KEY, key.get());
        request.setAttribute(ACTOR, key.get().actor());
        request.setAttribute(PROJECT_SCOPE, key.get().actor().scope());
        request.setAttribute(SELLS, key.get().has(Scope.SELL));
        request.setAttribute(OVERRIDES, key.get().has(Scope.OVERRIDE));
        request.setAttribute(GRANTED, key.get().scopes());
        return true;
    }

    Optional<Key> keyOf(HttpServletRequest request) {
        if (!guarded) {
            return Optional.of(Key.SERVICE);
        }
        if (request.getAttribute(LOOKED_UP) instanceof Optional<?> known) {
            return known.map(Key.class::cast);
        }
        String token = Tokens.bearer(request);
        return token == null ? sessions.keyOf(request) : keys.withToken(token).map(Keys.Entry::key);
    }

    private void askForToken(HttpServletRequest request, HttpServletResponse response) throws IOException {
        if (request.getServletPath().startsWith("/console")
                && String.valueOf(request.getHeader(HttpHeaders.ACCEPT)).contains("text/html")) {
            response.setStatus(HttpStatus.SEE_OTHER.value());
            response.setHeader(HttpHeaders.LOCATION, "/sign-in.html");
        } else {
            response.setHeader(HttpHeaders.WWW_AUTHENTICATE, "Bearer");
            problems.write(
                    Code.UNAUTHENTICATED.because("This needs the service token or a key, as Authorization: Bearer"),
                    response);
        }
    }
}
