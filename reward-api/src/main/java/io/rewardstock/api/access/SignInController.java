package io.rewardstock.api.access;

import io.rewardstock.api.http.Reply;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotNull;
import java.time.Duration;
import org.springframework.http.HttpHeaders;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseCookie;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RestController;

@RestController
class SignInController {
    record SignIn(@NotNull String token) {}

    private final ConsoleSessions sessions;

    SignInController(ConsoleSessions sessions) {
        this.sessions = sessions;
    }

    @PostMapping(path = "/sign-in", consumes = MediaType.APPLICATION_JSON_VALUE)
    Reply<Void> signIn(@Valid @RequestBody SignIn body, HttpServletRequest request, HttpServletResponse response) {
        return Reply.noContent(sessions.signIn(body.token())
                .thenApply(outcome -> outcome.map(session -> {
                    response.addHeader(
                            HttpHeaders.SET_COOKIE,
                            cookie(session, ConsoleSessions.LENGTH, request).toString());
                    return session;
                })));
    }

    /** The cookie is dropped only once the session has ended, so that a sign-out that failed can be tried again. */
    @PostMapping("/sign-out")
    Reply<Void> signOut(HttpServletRequest request, HttpServletResponse response) {
        ResponseCookie dropped = cookie("", Duration.ZERO, request);
        return Reply.noContent(sessions.signOut(request)
                .thenApply(outcome -> outcome.map(ended -> {
                    response.addHeader(HttpHeaders.SET_COOKIE, dropped.toString());
                    return ended;
                })));
    }

    private static ResponseCookie cookie(String value, Duration lifetime, HttpServletRequest request) {
        // Behind a proxy that ends TLS, only the browser's Origin says that the page came over https.
        boolean secure = request.isSecure()
                || String.valueOf(request.getHeader(HttpHeaders.ORIGIN)).startsWith("https:");
        return ResponseCookie.from(ConsoleSessions.COOKIE, value)
                .path("/")
                .httpOnly(true)
                .sameSite("Strict")
                .secure(secure)
                .maxAge(lifetime)
                .build();
    }
}
