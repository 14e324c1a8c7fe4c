package io.rewardstock.api.http;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import org.springframework.http.HttpHeaders;
import org.springframework.security.web.header.HeaderWriter;

public final class SafeHeaders implements HeaderWriter {
    private static final String STRICT =
            "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
                    + "form-action 'self'; base-uri 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'";
    private static final String SWAGGER =
            "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; frame-ancestors 'none'";

    @Override
    public void writeHeaders(HttpServletRequest request, HttpServletResponse response) {
        String path = request.getServletPath();
        response.setHeader("X-Content-Type-Options", "nosniff");
        if (path.startsWith("/internal/") || path.startsWith("/api/")) {
            response.setHeader(HttpHeaders.CACHE_CONTROL, "no-store");
        } else {
            // Going back, a browser shows what it has stored without asking, also after a sign-out.
            response.setHeader(HttpHeaders.CACHE_CONTROL, path.startsWith("/console") ? "no-store" : "no-cache");
            response.setHeader("Content-Security-Policy", path.startsWith("/swagger-ui") ? SWAGGER : STRICT);
            response.setHeader("Referrer-Policy", "same-origin");
        }
    }
}
