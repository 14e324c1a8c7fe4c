package io.rewardstock.infra.redis;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.CompletableFuture.completedFuture;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.redisson.api.RScript;
import org.redisson.api.RedissonClient;
import org.redisson.client.codec.StringCodec;
import org.springframework.core.io.ClassPathResource;
import org.springframework.stereotype.Component;
import tools.jackson.databind.json.JsonMapper;

/** Short-lived claims on seats, in Redis. Where there is none, or no Redis, PostgreSQL is asked. */
@Component
public class SeatClaims {
    private static final Duration LIFETIME = Duration.ofSeconds(5);
    private static final long PATIENCE_MILLIS = 300;

    /** One hash tag for all, because a script's keys must share a cluster slot and a cart may span rewards. */
    private static final String PREFIX = "reward:{gate}:";

    /** The seats wanted of one reward. A limit of 0 is none. */
    record Wanted(UUID rewardId, int limit, List<String> seats) {}

    /** With a null funding, whoever has the claim loses it. */
    record Release(UUID rewardId, String seat, @Nullable UUID fundingId, boolean foundTaken) {}

    sealed interface Verdict {}

    record Claimed() implements Verdict {}

    record NoAnswer() implements Verdict {}

    record SeatsLost(UUID rewardId, List<String> seats) implements Verdict {}

    record OverLimit(Wanted wanted, int claims) implements Verdict {}

    private final RedissonClient redisson;
    private final RedisMonitor redis;
    private final String claim = script("claim");
    private final String release = script("release");

    SeatClaims(RedissonClient redisson, RedisMonitor redis) throws IOException {
        this.redisson = redisson;
        this.redis = redis;
    }

    CompletableFuture<Verdict> claim(UUID fundingId, UUID userId, List<Wanted> wanted) {
        List<Object> keys = new ArrayList<>();
        for (Wanted reward : wanted) {
            keys.add(PREFIX + reward.rewardId());
            keys.add(PREFIX + reward.rewardId() + ":" + userId);
        }
        return this.<List<String>>run(
                        claim,
                        RScript.ReturnType.LIST,
                        List.of(),
                        keys,
                        fundingId.toString(),
                        userId.toString(),
                        Long.toString(LIFETIME.toMillis()),
                        JsonMapper.shared().writeValueAsString(wanted))
                .thenApply(answer -> verdict(answer, wanted));
    }

    private static Verdict verdict(List<String> answer, List<Wanted> wanted) {
        return switch (answer.isEmpty() ? "" : answer.get(0)) {
            case "OK" -> new Claimed();
            case "SEAT_TAKEN" ->
                new SeatsLost(
                        wanted.get(Integer.parseInt(answer.get(1))).rewardId(),
                        List.copyOf(answer.subList(2, answer.size())));
            case "PURCHASE_LIMIT" ->
                new OverLimit(wanted.get(Integer.parseInt(answer.get(1))), Integer.parseInt(answer.get(2)));
            default -> new NoAnswer();
        };
    }

    /** The future completes soon and never fails. A claim that is missed ends by itself. */
    CompletableFuture<Long> release(List<Release> releases) {
        if (releases.isEmpty()) {
            return completedFuture(0L);
        }
        return run(
                release,
                RScript.ReturnType.LONG,
                0L,
                releases.stream().<Object>map(each -> PREFIX + each.rewardId()).toList(),
                releases.stream()
                        .flatMap(each -> Stream.of(
                                each.seat(),
                                Objects.toString(each.fundingId(), ""),
                                Boolean.toString(each.foundTaken())))
                        .toArray());
    }

    private <T> CompletableFuture<T> run(
            String script, RScript.ReturnType type, T otherwise, List<Object> keys, Object... values) {
        if (!redis.up()) {
            return completedFuture(otherwise);
        }
        return redisson.getScript(StringCodec.INSTANCE)
                .<T>evalAsync(PREFIX, RScript.Mode.READ_WRITE, script, type, keys, values)
                .toCompletableFuture()
                .exceptionally(failure -> {
                    redis.failed(failure);
                    return otherwise;
                })
                .completeOnTimeout(otherwise, PATIENCE_MILLIS, MILLISECONDS);
    }

    private static String script(String name) throws IOException {
        return new ClassPathResource("redis/" + name + ".lua").getContentAsString(UTF_8);
    }
}
