package io.rewardstock.api.access;

import io.rewardstock.api.errors.Problems;
import io.rewardstock.domain.refusal.Code;
import io.rewardstock.domain.text.Texts;
import io.rewardstock.infra.settings.Settings;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.net.URI;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.stereotype.Component;

/**
 * With no token, only the address keeps other sites out. A site that points its own name at this machine (DNS rebinding)
 * still has that name in {@code Host}, so any name that is not this machine's is refused.
 */
@Component
class HostCheck {
    private static final Pattern PORT = Pattern.compile(":\\d*$");
    private static final Pattern LOCAL = Pattern.compile(
            "(?i)|([^:]+\\.)?localhost\\.?|host\\.docker\\.internal|127(\\.\\d{1,3}){3}|\\[(0*:){2,7}0*1]|\\[::ffff:127(\\.\\d{1,3}){3}]");

    private final boolean anyHost;
    private final @Nullable String publicHost;
    private final Problems problems;

    HostCheck(Settings settings, Problems problems) {
        URI publicUrl = settings.pages().publicUrl();
        this.anyHost = settings.guarded() || settings.trustNetwork();
        this.publicHost = publicUrl == null ? null : publicUrl.getHost();
        this.problems = problems;
    }

    boolean admits(HttpServletRequest request, HttpServletResponse response) throws IOException {
        String host = anyHost ? null : request.getHeader(HttpHeaders.HOST);
        // The usual case needs no pattern.
        if (host == null || host.startsWith("127.0.0.1:") || host.startsWith("localhost:")) {
            return true;
        }
        String name = PORT.matcher(host).replaceFirst("");
        if (LOCAL.matcher(name).matches() || name.equalsIgnoreCase(publicHost)) {
            return true;
        }
        problems.write(
                Code.FORBIDDEN.because("With no token, the service answers only to this machine's names, and not to "
                        + Texts.printable(name) + ". Set reward.service-token, or reward.pages.public-url"),
                response);
        return false;
    }
}
