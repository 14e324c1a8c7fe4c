package io.rewardstock.api.access;

import io.rewardstock.api.errors.ErrorAdvice;
import io.rewardstock.api.http.SafeHeaders;
import io.rewardstock.domain.access.ProjectScope;
import io.rewardstock.domain.query.ProjectOwnership;
import io.rewardstock.domain.query.ReadExecutor;
import io.rewardstock.domain.refusal.Outcome;
import io.rewardstock.domain.refusal.RefusalException;
import jakarta.servlet.DispatcherType;
import jakarta.servlet.Filter;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.ServletRequest;
import jakarta.servlet.ServletResponse;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.springframework.boot.web.servlet.FilterRegistration;
import org.springframework.core.Ordered;
import org.springframework.stereotype.Component;

/**
 * Answers {@code FORBIDDEN} when a bound key names another project's id in the path or the query. Queries and commands
 * check the key's projects again themselves. The fast path does not come here.
 */
@Component
@FilterRegistration(
        order = Ordered.HIGHEST_PRECEDENCE + 3,
        urlPatterns = {"/internal/*", "/console/*"},
        dispatcherTypes = {DispatcherType.REQUEST, DispatcherType.ASYNC})
class ProjectScopeFilter implements Filter {
    private static final String ANSWER = ProjectScopeFilter.class.getName();
    private static final Pattern IN_PATH = Pattern.compile("/(project|reward|pool|reservation)s/([^/]+)");
    private static final Map<String, ProjectOwnership.Kind> IN_QUERY = Map.of(
            "projectId",
            ProjectOwnership.Kind.PROJECT,
            "rewardId",
            ProjectOwnership.Kind.REWARD,
            "cancelledRewardId",
            ProjectOwnership.Kind.REWARD,
            "poolId",
            ProjectOwnership.Kind.POOL,
            "fundingId",
            ProjectOwnership.Kind.RESERVATION);
    private static final Pattern ID = Pattern.compile("\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12}");

    private record Named(ProjectOwnership.Kind kind, String id) {}

    private final ServiceAuthentication authentication;
    private final ReadExecutor reads;
    private final ProjectOwnership owners;
    private final ErrorAdvice errors;

    ProjectScopeFilter(
            ServiceAuthentication authentication, ReadExecutor reads, ProjectOwnership owners, ErrorAdvice errors) {
        this.authentication = authentication;
        this.reads = reads;
        this.owners = owners;
        this.errors = errors;
    }

    @Override
    public void doFilter(ServletRequest any, ServletResponse response, FilterChain chain)
            throws IOException, ServletException {
        HttpServletRequest request = (HttpServletRequest) any;
        try {
            if (waits(request)) {
                return;
            }
        } catch (RuntimeException failure) {
            new SafeHeaders().writeHeaders(request, (HttpServletResponse) response);
            errors.write(failure, (HttpServletResponse) response);
            return;
        }
        chain.doFilter(request, response);
    }

    /** Throws once the answer is a refusal. */
    private boolean waits(HttpServletRequest request) {
        if (request.getAttribute(ANSWER) instanceof Outcome<?> answer) {
            if (answer instanceof Outcome.Refused<?> refused) {
                throw new RefusalException(refused.refusal());
            }
            return false;
        }
        // Authentication must use this same result. A key that became known a moment later would otherwise skip this
        // check.
        Optional<Key> key = authentication.keyOf(request);
        request.setAttribute(ServiceAuthentication.LOOKED_UP, key);
        ProjectScope scope = key.map(known -> known.actor().scope()).orElse(ProjectScope.ALL);
        List<Named> named = scope.bound() ? named(request) : List.of();
        if (!named.isEmpty()) {
            TokenValidityFilter.startAgainWith(
                    request,
                    ANSWER,
                    reads.submit(
                            scope,
                            () -> named.stream()
                                            .anyMatch(each ->
                                                    owners.outside(scope, each.kind(), UUID.fromString(each.id())))
                                    ? ProjectScope.outside().outcome()
                                    : Outcome.of(true)));
        }
        return !named.isEmpty();
    }

    /** What is not an id is refused by its route. */
    private static List<Named> named(HttpServletRequest request) {
        return Stream.concat(
                        IN_PATH.matcher(request.getServletPath())
                                .results()
                                .map(found -> new Named(
                                        ProjectOwnership.Kind.valueOf(
                                                found.group(1).toUpperCase(Locale.ROOT)),
                                        found.group(2))),
                        IN_QUERY.entrySet().stream()
                                .flatMap(each -> Stream.ofNullable(request.getParameterValues(each.getKey()))
                                        .flatMap(Stream::of)
                                        .flatMap(value -> Stream.of(value.split(",", -1)))
                                        .map(id -> new Named(each.getValue(), id.trim()))))
                .filter(each -> ID.matcher(each.id()).matches())
                .toList();
    }
}
