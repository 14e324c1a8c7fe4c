package io.rewardstock.api.support;

import io.rewardstock.api.RewardStockApplication;
import io.rewardstock.domain.command.sales.Reserve;
import io.rewardstock.domain.execution.StockCommands;
import io.rewardstock.domain.refusal.Outcome;
import io.rewardstock.domain.reservation.Actor;
import io.rewardstock.domain.reservation.Hold;
import io.rewardstock.domain.reservation.Reservation;
import io.rewardstock.domain.reservation.ReservedItem;
import io.rewardstock.domain.stock.Command;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.springframework.beans.factory.config.BeanPostProcessor;
import org.springframework.boot.SpringApplication;

/** The benchmark's ceiling: the real HTTP path, with every reserve answered from memory by another thread, as the writer's are. */
public final class Ceiling implements StockCommands {
    private final ExecutorService answers = Executors.newSingleThreadExecutor();

    public static void main(String[] args) {
        SpringApplication application = new SpringApplication(RewardStockApplication.class);
        application.addInitializers(context -> context.getBeanFactory().addBeanPostProcessor(new BeanPostProcessor() {
            @Override
            public Object postProcessAfterInitialization(Object bean, String name) {
                return name.equals("stockCommands") ? new Ceiling() : bean;
            }
        }));
        application.run(args);
    }

    @Override
    @SuppressWarnings("unchecked")
    public <R> CompletableFuture<Outcome<R>> submit(Command<R> command, Actor actor) {
        return CompletableFuture.supplyAsync(() -> Outcome.of((R) held((Reserve) command)), answers);
    }

    private static Reservation held(Reserve reserve) {
        Instant now = Instant.now();
        List<ReservedItem> items = reserve.items().stream()
                .map(item -> ReservedItem.priced(reserve.fundingId(), item, 30_000))
                .toList();
        Reservation.Origin origin = new Reservation.Origin(reserve.fundingId(), reserve.caller(), null, now);
        return Reservation.held(origin, 1, items, Hold.starting(now, 600), null);
    }
}
