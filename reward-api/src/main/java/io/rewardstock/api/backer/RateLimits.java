package io.rewardstock.api.backer;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import io.github.bucket4j.Bucket;
import io.github.bucket4j.ConsumptionProbe;
import io.rewardstock.api.access.Backer;
import io.rewardstock.domain.access.Caller;
import io.rewardstock.domain.refusal.Code;
import io.rewardstock.domain.refusal.Refusal;
import io.rewardstock.domain.refusal.RefusalException;
import io.rewardstock.infra.settings.Settings;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.time.Duration;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpMethod;
import org.springframework.security.core.Authentication;
import org.springframework.security.core.context.SecurityContextHolder;
import org.springframework.stereotype.Component;
import org.springframework.web.servlet.HandlerInterceptor;
import org.springframework.web.servlet.config.annotation.InterceptorRegistry;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;

/** Limits how fast one backer writes, and how often they have the feed replayed. Each node counts for itself, and for each project. */
@Component
class RateLimits implements WebMvcConfigurer {
    /** A page asks about twelve times a minute. */
    private static final int REPLAYS_A_MINUTE = 60;

    private final int writesPerMinute;

    RateLimits(Settings settings) {
        writesPerMinute = settings.pages().writesPerMinute();
    }

    @Override
    public void addInterceptors(InterceptorRegistry registry) {
        registry.addInterceptor(new Limit(writesPerMinute, "make %d changes"))
                .addPathPatterns("/api/**")
                .excludeHttpMethods(HttpMethod.GET);
        registry.addInterceptor(new Limit(REPLAYS_A_MINUTE, "ask for news %d times"))
                .addPathPatterns("/api/changes");
    }

    private static final class Limit implements HandlerInterceptor {
        private final Refusal tooFast;
        private final LoadingCache<Caller, Bucket> buckets;

        Limit(int perMinute, String what) {
            tooFast = Code.TOO_MANY_REQUESTS.because("A backer may " + what.formatted(perMinute) + " a minute");
            buckets = Caffeine.newBuilder()
                    .expireAfterAccess(Duration.ofMinutes(1))
                    .maximumSize(100_000)
                    .build(backer -> Bucket.builder()
                            .addLimit(limit -> limit.capacity(perMinute).refillGreedy(perMinute, Duration.ofMinutes(1)))
                            .build());
        }

        @Override
        public boolean preHandle(HttpServletRequest request, HttpServletResponse response, Object handler) {
            Authentication caller = SecurityContextHolder.getContext().getAuthentication();
            if (caller != null && caller.getPrincipal() instanceof Backer backer) {
                ConsumptionProbe probe = buckets.get(backer.caller()).tryConsumeAndReturnRemaining(1);
                if (!probe.isConsumed()) {
                    response.setHeader(
                            HttpHeaders.RETRY_AFTER,
                            Long.toString(NANOSECONDS.toSeconds(probe.getNanosToWaitForRefill()) + 1));
                    throw new RefusalException(tooFast);
                }
            }
            return true;
        }
    }
}
