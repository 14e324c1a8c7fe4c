package io.rewardstock.api.access;

import io.rewardstock.domain.refusal.Outcome;
import io.rewardstock.domain.refusal.RefusalException;
import jakarta.servlet.AsyncContext;
import jakarta.servlet.DispatcherType;
import jakarta.servlet.Filter;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.ServletRequest;
import jakarta.servlet.ServletResponse;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.springframework.boot.web.servlet.FilterRegistration;
import org.springframework.core.Ordered;
import org.springframework.http.HttpHeaders;
import org.springframework.stereotype.Component;

/**
 * Checks what a signature cannot show: whether an expired link still has a wait or a hold, whether a console session
 * was signed out of, and whether another node has just created a key. The request waits without a thread, and is then
 * dispatched again with the result.
 */
@Component
@FilterRegistration(
        order = Ordered.HIGHEST_PRECEDENCE + 1,
        dispatcherTypes = {DispatcherType.REQUEST, DispatcherType.ASYNC})
class TokenValidityFilter implements Filter {
    private static final String ANSWER = TokenValidityFilter.class.getName();

    private final BackerSessions links;
    private final ConsoleSessions sessions;
    private final Keys keys;

    TokenValidityFilter(BackerSessions links, ConsoleSessions sessions, Keys keys) {
        this.keys = keys;
        this.links = links;
        this.sessions = sessions;
    }

    /** True too when there was nothing to ask. Throws a {@link RefusalException} when the database could not say. */
    static boolean stillValid(HttpServletRequest request) {
        Object answer = request.getAttribute(ANSWER);
        if (answer instanceof Outcome.Refused<?> unknown) {
            throw new RefusalException(unknown.refusal());
        }
        return !Outcome.of(false).equals(answer);
    }

    @Override
    public void doFilter(ServletRequest request, ServletResponse response, FilterChain chain)
            throws IOException, ServletException {
        Optional<CompletableFuture<Outcome<Boolean>>> question =
                request.getAttribute(ANSWER) == null ? question((HttpServletRequest) request) : Optional.empty();
        if (question.isEmpty()) {
            chain.doFilter(request, response);
            return;
        }
        startAgainWith(request, ANSWER, question.get());
    }

    @SuppressWarnings("FutureReturnValueIgnored") // The read never fails.
    static void startAgainWith(ServletRequest request, String attribute, CompletableFuture<Outcome<Boolean>> question) {
        AsyncContext exchange = request.startAsync();
        question.thenAccept(answer -> {
            request.setAttribute(attribute, answer);
            exchange.dispatch();
        });
    }

    private Optional<CompletableFuture<Outcome<Boolean>>> question(HttpServletRequest request) {
        if (request.getServletPath().startsWith("/api/")) {
            return Optional.ofNullable(Tokens.bearer(request)).flatMap(links::askIfLate);
        }
        String token = Tokens.bearer(request);
        if (token != null) {
            return keys.mayBeJustCreated(token)
                    ? Optional.of(keys.afterNextRefresh().thenApply(Outcome::of))
                    : Optional.empty();
        }
        return request.getHeader(HttpHeaders.COOKIE) == null ? Optional.empty() : sessions.askIfOpen(request);
    }
}
