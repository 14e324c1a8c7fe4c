package io.rewardstock.infra.kafka;

import static java.util.concurrent.CompletableFuture.completedFuture;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.rewardstock.domain.command.sales.ConfirmFunding;
import io.rewardstock.domain.command.sales.RestoreFunding;
import io.rewardstock.domain.command.terms.CreateRewards;
import io.rewardstock.domain.execution.StockCommands;
import io.rewardstock.domain.refusal.Outcome;
import io.rewardstock.domain.reservation.Actor;
import io.rewardstock.domain.stock.Command;
import io.rewardstock.infra.settings.KafkaSettings;
import jakarta.validation.constraints.NotNull;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.jspecify.annotations.Nullable;

/** Turns a message into the command that its topic stands for. */
final class Meanings {
    record Payment(@NotNull UUID fundingId, @Nullable Long expectedAmount) {}

    record Release(@NotNull UUID fundingId) {}

    record OfProject(@NotNull UUID projectId) {}

    /** Creations that took effect here. One that is read again, as when its answer could not be sent, is no repeat. */
    private final Cache<String, Boolean> firsts =
            Caffeine.newBuilder().maximumSize(10_000).build();

    private final KafkaSettings settings;
    private final Payloads payloads;
    private final StockCommands stock;

    Meanings(KafkaSettings settings, Payloads payloads, StockCommands stock) {
        this.settings = settings;
        this.payloads = payloads;
        this.stock = stock;
    }

    /** False for a message that is none of the service's business, or a repeated creation that is to get no answer. */
    CompletableFuture<Outcome<Boolean>> submit(ConsumerRecord<byte[], byte[]> message) {
        if (settings.topics().confirm().contains(message.topic())) {
            return submit(payloads.read(message.value(), Payment.class)
                    .map(paid -> new ConfirmFunding(paid.fundingId(), paid.expectedAmount())));
        }
        if (settings.topics().restore().contains(message.topic())) {
            return submit(payloads.read(message.value(), Release.class)
                    .map(release -> new RestoreFunding(release.fundingId())));
        }
        return payloads.read(message.value(), Creation.class)
                .either(
                        creation -> stock.submit(creation.command(settings.holdSeconds()), Actor.KAFKA)
                                .thenApply(outcome -> outcome.map(result -> counts(message, result))),
                        malformed -> completedFuture(malformed.<Boolean>outcome()));
    }

    private boolean counts(ConsumerRecord<byte[], byte[]> message, CreateRewards.Result result) {
        if (!result.repeat()) {
            firsts.put(Answers.source(message), true);
        }
        return settings.answerRepeats() || firsts.getIfPresent(Answers.source(message)) != null;
    }

    private CompletableFuture<Outcome<Boolean>> submit(Outcome<? extends Command<?>> read) {
        return read.either(
                command -> stock.submit(command, Actor.KAFKA)
                        .thenApply(outcome -> outcome.map(result -> !Boolean.FALSE.equals(result))),
                malformed -> completedFuture(malformed.<Boolean>outcome()));
    }

    /** The project that waits to hear how this message fared, if it is a creation that names one. */
    Optional<UUID> projectAwaiting(ConsumerRecord<byte[], byte[]> message) {
        return settings.topics().create().contains(message.topic())
                        && !settings.topics().created().isEmpty()
                ? payloads.read(message.value(), OfProject.class)
                        .either(of -> Optional.of(of.projectId()), unreadable -> Optional.empty())
                : Optional.empty();
    }
}
