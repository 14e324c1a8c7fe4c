package io.rewardstock.infra.kafka;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.rewardstock.domain.refusal.Code;
import io.rewardstock.domain.refusal.Outcome;
import io.rewardstock.domain.refusal.Refusal;
import io.rewardstock.infra.health.Availability;
import io.rewardstock.infra.health.LogThrottle;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.dao.DataAccessException;
import org.springframework.kafka.listener.BatchAcknowledgingConsumerAwareMessageListener;
import org.springframework.kafka.support.Acknowledgment;

/**
 * Submits a poll's commands together, and commits an offset only once its effect, dead letter and answer are stored. A
 * crash before that has the messages read again, which changes nothing.
 */
final class IncomingMessageListener implements BatchAcknowledgingConsumerAwareMessageListener<byte[], byte[]> {
    private static final Logger log = LoggerFactory.getLogger(IncomingMessageListener.class);

    /** The consumer goes on polling meanwhile, so an outage of any length costs it no partition. */
    private static final Duration RETRY = Duration.ofSeconds(1);

    private enum MessageOutcome {
        OK,
        SKIPPED,
        DEAD_LETTER
    }

    private record Decided(ConsumerRecord<byte[], byte[]> message, Outcome<Boolean> outcome) {}

    private final MessageMapper mapper;
    private final ReplyMessages answers;
    private final MessageSender sender;
    private final PoisonMessageCounter poisonMessages;
    private final Map<String, Map<MessageOutcome, Counter>> counts = new HashMap<>();
    private final Availability progress = new Availability("Acting on Kafka's messages");
    private final LogThrottle deadLetterLines = new LogThrottle();
    private volatile @Nullable String lastDeadLetter;

    IncomingMessageListener(
            List<String> topics,
            MessageMapper mapper,
            ReplyMessages answers,
            MessageSender sender,
            PoisonMessageCounter poisonMessages,
            MeterRegistry registry) {
        this.poisonMessages = poisonMessages;
        this.mapper = mapper;
        this.answers = answers;
        this.sender = sender;
        for (String topic : topics) {
            counts.put(
                    topic,
                    Stream.of(MessageOutcome.values())
                            .collect(toMap(
                                    result -> result,
                                    result -> Counter.builder("reward.kafka.messages")
                                            .tags("topic", topic, "outcome", result.name())
                                            .description("Messages that this node has dealt with")
                                            .register(registry))));
        }
    }

    @Override
    public void onMessage(
            List<ConsumerRecord<byte[], byte[]>> messages,
            @Nullable Acknowledgment offsets,
            @Nullable Consumer<?, ?> consumer) {
        long writesBefore = poisonMessages.writes();
        List<CompletableFuture<Decided>> submitted = messages.stream()
                .map(message -> mapper.submit(message).thenApply(outcome -> new Decided(message, outcome)))
                .toList();
        List<Decided> all = submitted.stream().map(CompletableFuture::join).toList();
        Set<String> givenUp = poisonMessages.count(
                all.stream()
                        .filter(each -> each.outcome()
                                .refused()
                                .filter(Refusal::unwritable)
                                .isPresent())
                        .map(each -> ReplyMessages.source(each.message()))
                        .toList(),
                writesBefore);
        List<Decided> settled = all.stream()
                .takeWhile(each -> each.outcome()
                                .refused()
                                .filter(IncomingMessageListener::mayBeTemporary)
                                .isEmpty()
                        || givenUp.contains(ReplyMessages.source(each.message())))
                .toList();
        Optional<Throwable> unsent = answer(settled);
        if (unsent.isPresent()) {
            progress.failed(unsent.get());
            requireNonNull(offsets).nack(0, RETRY);
            return;
        }
        settled.forEach(this::count);
        if (settled.size() < all.size()) {
            progress.failed(
                    all.get(settled.size()).outcome().refused().orElseThrow().detail());
            requireNonNull(offsets).nack(settled.size(), RETRY);
        } else {
            progress.worked();
            requireNonNull(offsets).acknowledge();
            // All that was read is dealt with. The positions are also past the markers of producers' transactions in
            // quiet partitions.
            requireNonNull(consumer).commitAsync();
        }
    }

    /** Why messages are waiting, if they are. */
    Optional<String> trouble() {
        return progress.trouble();
    }

    @Nullable
    String lastDeadLetter() {
        return lastDeadLetter;
    }

    private static boolean mayBeTemporary(Refusal refusal) {
        return refusal.code().kind() == Code.Kind.UNDECIDED;
    }

    private Optional<Throwable> answer(List<Decided> settled) {
        try {
            Optional<Throwable> unsent =
                    sender.send(settled.stream().flatMap(this::answersTo).toList());
            if (unsent.isEmpty()) {
                mapper.answered(settled.stream().map(Decided::message).toList());
            }
            return unsent;
        } catch (DataAccessException away) {
            return Optional.of(away);
        } catch (InterruptedException stopping) {
            Thread.currentThread().interrupt();
            return Optional.of(stopping);
        }
    }

    /** A message that only just fitted its topic is too large as a dead letter, and must not hold up the rest for ever. */
    private Stream<MessageSender.Message> answersTo(Decided each) {
        Optional<Refusal> refusal = each.outcome().refused();
        return Stream.concat(
                refusal
                        .map(why -> new MessageSender.Message(
                                ReplyMessages.deadLetter(each.message(), why, true),
                                () -> ReplyMessages.deadLetter(each.message(), why, false)))
                        .stream(),
                mapper
                        .projectAwaiting(each.message())
                        .filter(project -> !Outcome.of(false).equals(each.outcome()))
                        .map(project -> answers.creationResult(each.message(), project, refusal.isEmpty()))
                        .map(result -> new MessageSender.Message(result, () -> result))
                        .stream());
    }

    private void count(Decided each) {
        MessageOutcome result = each.outcome()
                .either(
                        acted -> acted ? MessageOutcome.OK : MessageOutcome.SKIPPED,
                        refusal -> MessageOutcome.DEAD_LETTER);
        requireNonNull(requireNonNull(counts.get(each.message().topic())).get(result))
                .increment();
        each.outcome().refused().ifPresent(refusal -> {
            lastDeadLetter = ReplyMessages.source(each.message()) + " " + refusal.code() + ": " + refusal.detail();
            if (deadLetterLines.due()) {
                log.warn("A dead letter: {}", lastDeadLetter);
            }
        });
    }
}
