package io.rewardstock.api.access;

import static java.util.Objects.requireNonNull;

import io.rewardstock.domain.refusal.Code;
import io.rewardstock.domain.refusal.Refusal;
import io.rewardstock.infra.settings.Scope;
import jakarta.servlet.http.HttpServletRequest;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.beans.factory.annotation.Qualifier;
import org.springframework.http.server.PathContainer;
import org.springframework.stereotype.Component;
import org.springframework.util.function.SingletonSupplier;
import org.springframework.web.bind.annotation.RequestMethod;
import org.springframework.web.servlet.mvc.method.annotation.RequestMappingHandlerMapping;
import org.springframework.web.util.ServletRequestPathUtils;
import org.springframework.web.util.pattern.PathPattern;

/** Checks a key against its route's {@link RequiresScope}, before Spring MVC has looked at the request. */
@Component
class RouteScopes {
    private record Route(RequestMethod method, PathPattern path, Requirement requirement) {}

    private record Requirement(List<Scope> scopes, boolean allProjects) {
        static Requirement of(Method route) {
            RequiresScope declared = route.getAnnotation(RequiresScope.class);
            return declared == null
                    ? new Requirement(List.of(Scope.MANAGE), true)
                    : new Requirement(List.of(declared.value()), declared.allProjects());
        }
    }

    private final Supplier<List<Route>> routes;
    private final Map<Method, Requirement> byMethod = new ConcurrentHashMap<>();

    RouteScopes(@Qualifier("requestMappingHandlerMapping") ObjectProvider<RequestMappingHandlerMapping> mappings) {
        routes = SingletonSupplier.of(() -> read(mappings.getObject()));
    }

    /** A caller that knows the route's method saves the search for it. */
    Optional<Refusal> check(Key key, HttpServletRequest request, @Nullable Method route) {
        Requirement needed = route == null ? find(request) : byMethod.computeIfAbsent(route, Requirement::of);
        if (needed.scopes().stream().noneMatch(key::has)) {
            return key.lacks(needed.scopes().get(0)).found();
        }
        return needed.allProjects() && key.actor().scope().bound()
                ? Code.FORBIDDEN.found("This needs a key that is bound to no project")
                : Optional.empty();
    }

    /** What matches no route is the actuator, a file of the console, or on its way to a 404. */
    private Requirement find(HttpServletRequest request) {
        String path = request.getServletPath();
        if (!path.startsWith("/internal") && !path.startsWith("/console")) {
            return new Requirement(List.of(Scope.METRICS), true);
        }
        String method = request.getMethod().equals("HEAD") ? "GET" : request.getMethod();
        PathContainer parsed = ServletRequestPathUtils.parse(request).pathWithinApplication();
        return routes.get().stream()
                .filter(route ->
                        route.method().name().equals(method) && route.path().matches(parsed))
                .findFirst()
                .map(Route::requirement)
                .orElseGet(() -> new Requirement(List.of(method.equals("GET") ? Scope.READ : Scope.MANAGE), false));
    }

    private static List<Route> read(RequestMappingHandlerMapping mappings) {
        List<Route> all = new ArrayList<>();
        mappings.getHandlerMethods()
                .forEach((mapping, handler) -> mapping.getMethodsCondition()
                        .getMethods()
                        .forEach(method -> requireNonNull(mapping.getPathPatternsCondition())
                                .getPatterns()
                                .forEach(path ->
                                        all.add(new Route(method, path, Requirement.of(handler.getMethod()))))));
        all.sort(Comparator.comparing(Route::path));
        return all;
    }
}
