package io.rewardstock.api.support;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import java.util.List;
import java.util.Map;
import java.util.concurrent.BrokenBarrierException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

public final class Crowd {
    private Crowd() {}

    /** Starts all the calls on one barrier, and keeps every answer. */
    public static List<Answer> together(int size, IntFunction<Answer> call) {
        CyclicBarrier start = new CyclicBarrier(size);
        ExecutorService threads = Executors.newFixedThreadPool(size);
        try {
            List<CompletableFuture<Answer>> answers = IntStream.range(0, size)
                    .mapToObj(i -> CompletableFuture.supplyAsync(
                            () -> {
                                try {
                                    start.await();
                                } catch (InterruptedException | BrokenBarrierException failure) {
                                    throw new IllegalStateException(failure);
                                }
                                return call.apply(i);
                            },
                            threads))
                    .toList();
            return answers.stream().map(CompletableFuture::join).toList();
        } finally {
            threads.shutdownNow();
        }
    }

    /** As a caller should after a 503. A slow machine brings those about in the one-command profiles. */
    public static Answer resending(Supplier<Answer> call) {
        return Stream.generate(call)
                .limit(20)
                .filter(answer -> answer.status() != 503)
                .findFirst()
                .orElseThrow();
    }

    public static Map<String, Long> outcomes(List<Answer> answers) {
        return answers.stream().collect(groupingBy(Answer::outcome, counting()));
    }
}
