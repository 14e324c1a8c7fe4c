package io.rewardstock.api.access;

import io.rewardstock.api.errors.Problems;
import io.rewardstock.domain.refusal.Code;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.Set;
import java.util.regex.Pattern;
import org.springframework.http.HttpHeaders;

/** Refuses writes that another site's page makes a browser send. Services send neither of the headers that it looks at. */
final class CrossSiteGuard implements RequestGuard {
    private static final Set<String> READS = Set.of("GET", "HEAD", "OPTIONS");
    private static final Pattern LOOPBACK_ORIGIN =
            Pattern.compile("https?://(localhost|127(\\.\\d+){3}|\\[::1])(:\\d+)?");

    private final Problems problems;
    private final boolean loopbackOnly;

    /** With {@code loopbackOnly}, a site that points its own name at this machine is refused too. */
    CrossSiteGuard(Problems problems, boolean loopbackOnly) {
        this.problems = problems;
        this.loopbackOnly = loopbackOnly;
    }

    @Override
    public boolean admits(HttpServletRequest request, HttpServletResponse response) throws IOException {
        if (READS.contains(request.getMethod()) || sameOrigin(request)) {
            return true;
        }
        problems.write(Code.FORBIDDEN.because("A page of another site may not send this request"), response);
        return false;
    }

    private boolean sameOrigin(HttpServletRequest request) {
        String origin = request.getHeader(HttpHeaders.ORIGIN);
        String site = request.getHeader("Sec-Fetch-Site");
        if (loopbackOnly && origin != null && !LOOPBACK_ORIGIN.matcher(origin).matches()) {
            return false;
        }
        if (site != null) {
            return site.equals("same-origin") || site.equals("none");
        }
        return origin == null
                || origin.replaceFirst("^https?://", "").equalsIgnoreCase(request.getHeader(HttpHeaders.HOST));
    }
}
