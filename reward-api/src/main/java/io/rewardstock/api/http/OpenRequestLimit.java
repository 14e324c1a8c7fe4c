package io.rewardstock.api.http;

import static java.util.Objects.requireNonNullElse;

import io.rewardstock.domain.refusal.Code;
import io.rewardstock.domain.refusal.RefusalException;
import io.rewardstock.infra.settings.Settings;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import org.springframework.stereotype.Component;
import org.springframework.web.servlet.HandlerInterceptor;

/**
 * Limits open requests, since each one and each live page keeps Tomcat's buffers in the heap. The command queue does
 * not limit them: under a flood, answered requests also pile up while they wait to be sent.
 */
@Component
public final class OpenRequestLimit implements HandlerInterceptor {
    /** The buffers take 50 KiB, and the rest of the service needs its share. */
    private static final long HEAP_A_REQUEST = 128 * 1024;

    private final long limit;

    OpenRequestLimit(Settings settings) {
        limit = requireNonNullElse(
                settings.maxOpenRequests(), Runtime.getRuntime().maxMemory() / HEAP_A_REQUEST);
    }

    @Override
    public boolean preHandle(HttpServletRequest request, HttpServletResponse response, Object handler) {
        require(request, false);
        return true;
    }

    /** Confirms, restores and redemptions are {@code highPriority}, and the last to be refused. */
    public void require(HttpServletRequest request, boolean highPriority) {
        long open = TomcatConnections.openRequests(request);
        if (open >= (highPriority ? limit : limit * 9 / 10)) {
            throw new RefusalException(
                    Code.OVERLOADED.because(open + " requests are open on this node, of at most " + limit));
        }
    }
}
