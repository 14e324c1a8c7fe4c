package io.rewardstock.api.input;

import io.rewardstock.domain.refusal.Refusal;
import io.rewardstock.domain.refusal.RefusalException;
import io.rewardstock.domain.text.Texts;
import io.rewardstock.infra.json.BadInput;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.List;
import java.util.stream.Stream;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.method.HandlerMethod;
import org.springframework.web.servlet.HandlerInterceptor;

/** A misspelt parameter would otherwise be ignored, and with it the check or the filter that it asks for. */
public final class KnownParameters implements HandlerInterceptor {
    @Override
    public boolean preHandle(HttpServletRequest request, HttpServletResponse response, Object handler) {
        if (request.getQueryString() != null && handler instanceof HandlerMethod route) {
            require(request, of(route.getMethod()));
        }
        return true;
    }

    public static List<String> of(Method route) {
        return Stream.of(route.getParameters()).flatMap(KnownParameters::names).toList();
    }

    public static void require(HttpServletRequest request, List<String> known) {
        if (request.getQueryString() == null) {
            return;
        }
        String message = "is not a parameter of this route, which takes "
                + (known.isEmpty() ? "none" : String.join(", ", known));
        List<Refusal.FieldError> unknown = request.getParameterMap().keySet().stream()
                .filter(name -> !known.contains(name))
                .map(name -> new Refusal.FieldError(Texts.printable(name), message))
                .toList();
        if (!unknown.isEmpty()) {
            throw new RefusalException(BadInput.of(unknown.stream()));
        }
    }

    private static Stream<String> names(java.lang.reflect.Parameter parameter) {
        if (parameter.isAnnotationPresent(ParameterObject.class)) {
            return Stream.of(parameter.getType().getRecordComponents()).map(RecordComponent::getName);
        }
        return parameter.isAnnotationPresent(RequestParam.class) ? Stream.of(parameter.getName()) : Stream.empty();
    }
}
