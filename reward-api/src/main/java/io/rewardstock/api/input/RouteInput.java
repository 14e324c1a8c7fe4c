package io.rewardstock.api.input;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.rewardstock.api.http.BufferedRequest;
import io.rewardstock.domain.refusal.Refusal;
import io.rewardstock.domain.refusal.RefusalException;
import io.rewardstock.domain.text.Texts;
import io.rewardstock.infra.json.BadInput;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.core.annotation.AnnotatedElementUtils;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.method.HandlerMethod;
import org.springframework.web.servlet.HandlerInterceptor;

/**
 * The query parameters and the body that a route takes, read from its method. Anything else is refused, because a
 * caller whose misspelt check or filter was ignored would never find out.
 */
public record RouteInput(Map<String, QueryParameter> parameters, boolean takesBody) {
    private static final Set<String> ALWAYS_MAY_BE_EMPTY = Set.of("after", "reason");
    private static final Pattern NO_BODY = Pattern.compile("\\s*+(\\{\\s*+}\\s*+)?");

    record QueryParameter(boolean repeatable, boolean mayBeEmpty) {}

    public static RouteInput of(Method route) {
        Map<String, QueryParameter> parameters = new LinkedHashMap<>();
        boolean takesBody = requireNonNull(AnnotatedElementUtils.findMergedAnnotation(route, RequestMapping.class))
                                .consumes()
                                .length
                        > 0
                || route.isAnnotationPresent(OptionalBody.class);
        for (java.lang.reflect.Parameter argument : route.getParameters()) {
            if (argument.isAnnotationPresent(RequestParam.class)) {
                parameters.put(
                        argument.getName(),
                        new QueryParameter(
                                argument.getType() == List.class, ALWAYS_MAY_BE_EMPTY.contains(argument.getName())));
            } else if (argument.isAnnotationPresent(ParameterObject.class)) {
                for (RecordComponent field : argument.getType().getRecordComponents()) {
                    parameters.put(
                            field.getName(),
                            new QueryParameter(
                                    field.getType() == List.class, field.isAnnotationPresent(MayBeEmpty.class)));
                }
            }
        }
        return new RouteInput(parameters, takesBody);
    }

    /** Checks the requests that Spring MVC serves. */
    public static HandlerInterceptor interceptor() {
        Map<Method, RouteInput> routes = new ConcurrentHashMap<>();
        return new HandlerInterceptor() {
            @Override
            public boolean preHandle(HttpServletRequest request, HttpServletResponse response, Object handler) {
                if (handler instanceof HandlerMethod route && route.hasMethodAnnotation(RequestMapping.class)) {
                    routes.computeIfAbsent(route.getMethod(), RouteInput::of).check(request);
                }
                return true;
            }
        };
    }

    /** Throws a {@link RefusalException} that names what the route does not take. */
    public void check(HttpServletRequest request) {
        byte[] body = BufferedRequest.body(request);
        if (!takesBody
                && body.length > 0
                && !NO_BODY.matcher(new String(body, UTF_8)).matches()) {
            throw RefusalException.invalid("body", "must be empty: this route takes none. " + known());
        }
        if (request.getQueryString() != null) {
            List<Refusal.FieldError> errors = new ArrayList<>();
            request.getParameterMap()
                    .forEach((name, values) -> fault(name, values)
                            .ifPresent(fault -> errors.add(new Refusal.FieldError(Texts.printable(name), fault))));
            if (!errors.isEmpty()) {
                throw new RefusalException(BadInput.of(errors.stream()));
            }
        }
    }

    private Optional<String> fault(String name, String[] values) {
        QueryParameter parameter = parameters.get(name);
        if (parameter == null) {
            return Optional.of("is not a parameter of this route. " + known());
        }
        if (values.length > 1 && !parameter.repeatable()) {
            return Optional.of("must be given once, not " + values.length + " times");
        }
        // Spring also splits a list at commas, and trims control characters along with spaces.
        boolean empty = Stream.of(values)
                .flatMap(value -> parameter.repeatable() ? Stream.of(value.split(",", -1)) : Stream.of(value))
                .anyMatch(value -> value.trim().isBlank());
        return empty && !parameter.mayBeEmpty() ? Optional.of("must have a value, or be left out") : Optional.empty();
    }

    private String known() {
        return parameters.isEmpty()
                ? "It has no query parameters"
                : "Its query parameters are " + String.join(", ", parameters.keySet());
    }
}
