package io.rewardstock.infra.kafka;

import static java.util.concurrent.CompletableFuture.completedFuture;

import io.rewardstock.domain.access.Actor;
import io.rewardstock.domain.command.sales.ConfirmFunding;
import io.rewardstock.domain.command.sales.RestoreFunding;
import io.rewardstock.domain.command.terms.CreateRewards;
import io.rewardstock.domain.port.StockCommands;
import io.rewardstock.domain.refusal.Code;
import io.rewardstock.domain.refusal.Outcome;
import io.rewardstock.domain.stock.Command;
import io.rewardstock.infra.settings.KafkaSettings;
import jakarta.validation.constraints.NotNull;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.jspecify.annotations.Nullable;
import org.springframework.dao.DataAccessException;

/** Turns a Kafka message into the command for its topic, and submits it. */
final class MessageMapper {
    record Payment(@NotNull UUID fundingId, @Nullable Long expectedAmount) {}

    record Release(@NotNull UUID fundingId) {}

    record OfProject(@NotNull UUID projectId) {}

    private final UnansweredCreations unanswered;

    private final KafkaSettings settings;
    private final PayloadReader payloads;
    private final StockCommands stock;

    MessageMapper(KafkaSettings settings, PayloadReader payloads, StockCommands stock, UnansweredCreations unanswered) {
        this.unanswered = unanswered;
        this.settings = settings;
        this.payloads = payloads;
        this.stock = stock;
    }

    /** False for a message that is none of the service's business, or a repeated creation that another message answers or has answered. */
    CompletableFuture<Outcome<Boolean>> submit(ConsumerRecord<byte[], byte[]> message) {
        if (settings.topics().confirm().contains(message.topic())) {
            return submit(payloads.read(message.value(), Payment.class)
                    .map(paid -> new ConfirmFunding(paid.fundingId(), paid.expectedAmount())));
        }
        if (settings.topics().restore().contains(message.topic())) {
            return submit(payloads.read(message.value(), Release.class)
                    .map(release -> new RestoreFunding(release.fundingId(), message.topic())));
        }
        return payloads.read(message.value(), CreationMessage.class)
                .either(
                        creation -> create(creation.command(settings.holdSeconds()), ReplyMessages.source(message)),
                        malformed -> completedFuture(malformed.<Boolean>outcome()));
    }

    private CompletableFuture<Outcome<Boolean>> create(CreateRewards command, String source) {
        try {
            boolean answers = command.rewards().isEmpty()
                    || unanswered.claim(command.rewards().get(0).rewardId(), source);
            return stock.submit(command, Actor.KAFKA).thenApply(outcome -> outcome.map(result -> answers));
        } catch (DataAccessException away) {
            return completedFuture(Code.UNAVAILABLE.outcome("PostgreSQL did not complete the request"));
        }
    }

    /** Call it once the messages' answers have been sent. */
    void answered(List<ConsumerRecord<byte[], byte[]>> messages) {
        unanswered.answered(messages.stream()
                .filter(message -> settings.topics().create().contains(message.topic()))
                .map(ReplyMessages::source)
                .toList());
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
