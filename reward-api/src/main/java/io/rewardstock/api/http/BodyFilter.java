package io.rewardstock.api.http;

import io.rewardstock.api.errors.Problems;
import jakarta.servlet.DispatcherType;
import jakarta.servlet.Filter;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.ServletRequest;
import jakarta.servlet.ServletResponse;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.Semaphore;
import org.springframework.boot.web.servlet.FilterRegistration;
import org.springframework.core.Ordered;
import org.springframework.http.HttpHeaders;
import org.springframework.stereotype.Component;

/** Lets a request in only once all of its body is here, so that no later code can wait for a slow sender. */
@Component
@FilterRegistration(
        order = Ordered.HIGHEST_PRECEDENCE,
        dispatcherTypes = {DispatcherType.REQUEST, DispatcherType.ASYNC})
public class BodyFilter implements Filter {
    private static final AsyncBodyReader.Limit JSON =
            new AsyncBodyReader.Limit("A JSON body", 256 * 1024, Duration.ofSeconds(10));
    private static final AsyncBodyReader.Limit PLAN =
            new AsyncBodyReader.Limit("A seat plan", 5 * 1024 * 1024, Duration.ofSeconds(60));

    private final Problems problems;

    /** The bytes that unfinished bodies may take between them. */
    private final Semaphore memory = new Semaphore(48 * 1024 * 1024);

    BodyFilter(Problems problems) {
        this.problems = problems;
    }

    @Override
    public void doFilter(ServletRequest any, ServletResponse response, FilterChain chain)
            throws IOException, ServletException {
        HttpServletRequest request = (HttpServletRequest) any;
        long declared = request.getContentLengthLong();
        if (request.getDispatcherType() == DispatcherType.ASYNC) {
            chain.doFilter(new BufferedRequest(request, AsyncBodyReader.bodyOf(request)), response);
        } else if (declared <= 0 && request.getHeader(HttpHeaders.TRANSFER_ENCODING) == null) {
            chain.doFilter(request, response);
        } else if (declared > 0 && declared <= Math.min(JSON.bytes(), TomcatConnections.bytesAtHand(request))) {
            byte[] body = request.getInputStream().readNBytes((int) declared);
            AsyncBodyReader.keep(request, body);
            chain.doFilter(new BufferedRequest(request, body), response);
        } else {
            boolean plan = request.getMethod().equals("PUT")
                    && request.getServletPath().endsWith("/seats");
            new AsyncBodyReader(request.startAsync(), plan ? PLAN : JSON, memory, problems).begin();
        }
    }
}
