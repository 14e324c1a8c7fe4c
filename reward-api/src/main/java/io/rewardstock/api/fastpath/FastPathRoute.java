package io.rewardstock.api.fastpath;

import static java.util.Objects.requireNonNull;

import io.rewardstock.api.http.Reply;
import io.rewardstock.api.input.Inputs;
import io.rewardstock.api.input.RouteInput;
import io.rewardstock.infra.json.StrictJson;
import jakarta.servlet.http.HttpServletRequest;
import java.lang.reflect.Method;
import java.lang.reflect.Parameter;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.core.annotation.AnnotatedElementUtils;
import org.springframework.util.ReflectionUtils;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestAttribute;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;

/**
 * A method of {@link FastPathController}, served with no framework in between. All of it is read from the method's annotations.
 *
 * @param template its path, with one variable at most
 */
record FastPathRoute(
        String method,
        String template,
        RouteInput input,
        boolean takesJson,
        boolean highPriority,
        Method handler,
        List<Function<IncomingRequest, @Nullable Object>> arguments) {

    record IncomingRequest(HttpServletRequest request, String variable, Charset charset, Inputs inputs) {}

    private static final Map<Class<?>, Function<String, Object>> PARSERS = Map.of(
            String.class,
            text -> text,
            Long.class,
            Long::valueOf,
            Integer.class,
            Integer::valueOf,
            UUID.class,
            StrictJson::uuid,
            Boolean.class,
            Inputs::truthValue);

    static final List<FastPathRoute> ALL = Stream.of(FastPathController.class.getDeclaredMethods())
            .filter(handler -> AnnotatedElementUtils.hasAnnotation(handler, RequestMapping.class))
            .map(FastPathRoute::of)
            // Every request tries them in turn, and most are reserves.
            .sorted(Comparator.comparing(route -> !route.takesJson()))
            .toList();

    private static FastPathRoute of(Method handler) {
        RequestMapping mapping =
                requireNonNull(AnnotatedElementUtils.findMergedAnnotation(handler, RequestMapping.class));
        handler.setAccessible(true);
        return new FastPathRoute(
                mapping.method()[0].name(),
                FastPathController.class.getAnnotation(RequestMapping.class).value()[0] + mapping.path()[0],
                RouteInput.of(handler),
                mapping.consumes().length > 0,
                handler.isAnnotationPresent(HighPriority.class),
                handler,
                Stream.of(handler.getParameters()).map(FastPathRoute::reader).toList());
    }

    /** Throws for a kind of argument that the fast path cannot read, which stops start-up. */
    private static Function<IncomingRequest, @Nullable Object> reader(Parameter parameter) {
        String name = parameter.getName();
        Class<?> type = parameter.getType();
        if (parameter.isAnnotationPresent(RequestAttribute.class)) {
            return in -> in.request().getAttribute(name);
        }
        if (parameter.isAnnotationPresent(RequestBody.class)) {
            return in -> in.inputs().body(in.request(), in.charset(), type);
        }
        if (parameter.isAnnotationPresent(RequestHeader.class) && type == UUID.class) {
            String header = parameter.getAnnotation(RequestHeader.class).value();
            return in -> Inputs.idHeader(in.request(), header);
        }
        if (parameter.isAnnotationPresent(PathVariable.class) && type == UUID.class) {
            return in -> Inputs.id(name, in.variable());
        }
        Function<String, Object> parser = PARSERS.get(type);
        if (parameter.isAnnotationPresent(RequestParam.class) && parser != null) {
            return in -> Inputs.parameter(in.request(), name, type, parser);
        }
        throw new IllegalStateException("The fast path cannot read " + parameter);
    }

    /** A call's faults are found in the order of its arguments. */
    Reply<?> call(FastPathController controller, IncomingRequest incoming) {
        Object[] values = new Object[arguments.size()];
        Arrays.setAll(values, i -> arguments.get(i).apply(incoming));
        return (Reply<?>) requireNonNull(ReflectionUtils.invokeMethod(handler, controller, values));
    }

    /** The text in place of the variable, which is empty if there is none; or null for another route's request. */
    @Nullable
    String match(String requestMethod, String path) {
        if (!method.equals(requestMethod.equals("HEAD") ? "GET" : requestMethod)) {
            return null;
        }
        int start = template.indexOf('{');
        if (start < 0) {
            return template.equals(path) ? "" : null;
        }
        int rest = template.indexOf('}') + 1;
        int end = path.length() - (template.length() - rest);
        if (end <= start
                || !path.regionMatches(0, template, 0, start)
                || !path.regionMatches(end, template, rest, template.length() - rest)) {
            return null;
        }
        String variable = path.substring(start, end);
        return variable.indexOf('/') < 0 ? variable : null;
    }
}
