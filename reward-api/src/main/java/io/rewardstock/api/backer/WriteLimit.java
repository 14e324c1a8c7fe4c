package io.rewardstock.api.backer;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import io.github.bucket4j.Bucket;
import io.github.bucket4j.ConsumptionProbe;
import io.rewardstock.api.access.Backer;
import io.rewardstock.domain.refusal.Code;
import io.rewardstock.domain.refusal.RefusalException;
import io.rewardstock.infra.settings.Settings;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.time.Duration;
import java.util.UUID;
import org.springframework.http.HttpHeaders;
import org.springframework.security.core.Authentication;
import org.springframework.security.core.context.SecurityContextHolder;
import org.springframework.stereotype.Component;
import org.springframework.web.servlet.HandlerInterceptor;
import org.springframework.web.servlet.config.annotation.InterceptorRegistry;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;

/** Limits how fast one backer writes. Each node counts for itself. */
@Component
class WriteLimit implements HandlerInterceptor, WebMvcConfigurer {
    private final int perMinute;
    private final LoadingCache<UUID, Bucket> buckets;

    WriteLimit(Settings settings) {
        perMinute = settings.pages().writesPerMinute();
        buckets = Caffeine.newBuilder()
                .expireAfterAccess(Duration.ofMinutes(1))
                .maximumSize(100_000)
                .build(userId -> Bucket.builder()
                        .addLimit(limit -> limit.capacity(perMinute).refillGreedy(perMinute, Duration.ofMinutes(1)))
                        .build());
    }

    @Override
    public void addInterceptors(InterceptorRegistry registry) {
        registry.addInterceptor(this).addPathPatterns("/api/**");
    }

    @Override
    public boolean preHandle(HttpServletRequest request, HttpServletResponse response, Object handler) {
        Authentication caller = SecurityContextHolder.getContext().getAuthentication();
        if (!request.getMethod().equals("GET") && caller != null && caller.getPrincipal() instanceof Backer backer) {
            ConsumptionProbe probe = buckets.get(backer.caller().userId()).tryConsumeAndReturnRemaining(1);
            if (!probe.isConsumed()) {
                response.setHeader(
                        HttpHeaders.RETRY_AFTER,
                        Long.toString(NANOSECONDS.toSeconds(probe.getNanosToWaitForRefill()) + 1));
                throw new RefusalException(
                        Code.TOO_MANY_REQUESTS.because("A backer may make " + perMinute + " changes a minute"));
            }
        }
        return true;
    }
}
