package io.rewardstock.api.fastpath;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.tracing.propagation.Propagator;
import io.rewardstock.api.access.ServiceAuthentication;
import io.rewardstock.api.errors.ErrorAdvice;
import io.rewardstock.api.http.OpenRequestLimit;
import io.rewardstock.api.http.Reply;
import io.rewardstock.api.http.ReplyWriter;
import io.rewardstock.api.http.SafeHeaders;
import io.rewardstock.api.input.Inputs;
import jakarta.servlet.DispatcherType;
import jakarta.servlet.Filter;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.ServletRequest;
import jakarta.servlet.ServletResponse;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Optional;
import java.util.function.IntConsumer;
import org.springframework.boot.web.servlet.FilterRegistration;
import org.springframework.core.Ordered;
import org.springframework.security.web.firewall.RequestRejectedException;
import org.springframework.security.web.firewall.StrictHttpFirewall;
import org.springframework.stereotype.Component;
import org.springframework.web.HttpMediaTypeNotSupportedException;

/**
 * Serves {@link FastPathController} ahead of Spring's filters and dispatcher, which are slower (perf/bench fast-path).
 * It shares their authentication, headers, parsing and errors.
 */
@Component
@FilterRegistration(
        order = Ordered.HIGHEST_PRECEDENCE + 2,
        urlPatterns = "/internal/*",
        dispatcherTypes = {DispatcherType.REQUEST, DispatcherType.ASYNC})
class FastPathFilter implements Filter {
    private static final SafeHeaders HEADERS = new SafeHeaders();
    private static final StrictHttpFirewall FIREWALL = new StrictHttpFirewall();

    private final List<FastPathRoute> routes = FastPathRoute.ALL;
    private final FastPathController controller;
    private final RequestTimers timers;
    private final RequestSpans spans;
    private final ServiceAuthentication authentication;
    private final OpenRequestLimit capacity;
    private final Inputs inputs;
    private final ReplyWriter replies;
    private final ErrorAdvice errors;

    FastPathFilter(
            FastPathController controller,
            MeterRegistry registry,
            ServiceAuthentication authentication,
            OpenRequestLimit capacity,
            Inputs inputs,
            ReplyWriter replies,
            ErrorAdvice errors,
            Optional<Propagator> tracing) {
        this.spans = new RequestSpans(tracing.orElse(null));
        this.controller = controller;
        this.timers = new RequestTimers(registry);
        this.authentication = authentication;
        this.capacity = capacity;
        this.inputs = inputs;
        this.replies = replies;
        this.errors = errors;
    }

    /** The same path in front of another controller, counted elsewhere and never traced. */
    FastPathFilter before(FastPathController controller, MeterRegistry registry) {
        return new FastPathFilter(
                controller, registry, authentication, capacity, inputs, replies, errors, Optional.empty());
    }

    @Override
    public void doFilter(ServletRequest any, ServletResponse response, FilterChain chain)
            throws IOException, ServletException {
        HttpServletRequest request = (HttpServletRequest) any;
        for (FastPathRoute route : routes) {
            String variable = route.match(request.getMethod(), request.getServletPath());
            if (variable != null && passesFirewall(request)) {
                serve(route, variable, request, (HttpServletResponse) response);
                return;
            }
        }
        chain.doFilter(request, response);
    }

    /** A path that Tomcat had to decode or tidy may be one that Spring's firewall refuses, which is then left to it. */
    private static boolean passesFirewall(HttpServletRequest request) {
        try {
            return request.getRequestURI().equals(request.getServletPath())
                    || FIREWALL.getFirewalledRequest(request) != null;
        } catch (RequestRejectedException rejected) {
            return false;
        }
    }

    private void serve(FastPathRoute route, String variable, HttpServletRequest request, HttpServletResponse response)
            throws IOException {
        long began = System.nanoTime();
        String method = request.getMethod();
        IntConsumer endSpan = spans.begin(request, route);
        HEADERS.writeHeaders(request, response);
        if (!authentication.admits(request, response, route.handler())) {
            timers.record(method, "UNKNOWN", response.getStatus(), began);
            endSpan.accept(response.getStatus());
            return;
        }
        try {
            capacity.require(request, route.highPriority());
            Charset charset = route.takesJson() ? Inputs.jsonCharset(request) : UTF_8;
            route.input().check(request);
            Reply<?> reply =
                    route.call(controller, new FastPathRoute.IncomingRequest(request, variable, charset, inputs));
            replies.answer(reply, request, status -> {
                timers.record(method, route.template(), status, began);
                endSpan.accept(status);
            });
        } catch (HttpMediaTypeNotSupportedException | RuntimeException failure) {
            errors.write(failure, response);
            endSpan.accept(response.getStatus());
            timers.record(
                    method,
                    failure instanceof RuntimeException ? route.template() : "UNKNOWN",
                    response.getStatus(),
                    began);
        }
    }
}
