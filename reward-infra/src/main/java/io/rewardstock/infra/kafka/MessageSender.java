package io.rewardstock.infra.kafka;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.CreateTopicsOptions;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.errors.RecordTooLargeException;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.kafka.KafkaException;
import org.springframework.kafka.core.KafkaTemplate;

/** Sends messages and waits until the broker has them. */
final class MessageSender {
    /** With the producer's max.block.ms and the making of a topic, this stays within a relay's lease. */
    private static final Duration TIMEOUT = Duration.ofSeconds(10);

    /** A larger message goes alone, so that none overtakes it should the broker refuse it. */
    private static final int SMALL_BYTES = 16 * 1024;

    /** @param shorter what to send in its place if it is too large for the producer or the broker */
    record Message(ProducerRecord<byte[], byte[]> whole, Supplier<ProducerRecord<byte[], byte[]>> shorter) {
        private boolean small() {
            return whole.value() == null || whole.value().length <= SMALL_BYTES;
        }
    }

    private final KafkaTemplate<byte[], byte[]> kafka;
    private final Supplier<Admin> admin;
    private final Set<String> knownTopics = ConcurrentHashMap.newKeySet();

    MessageSender(KafkaTemplate<byte[], byte[]> kafka, Supplier<Admin> admin) {
        this.kafka = kafka;
        this.admin = admin;
    }

    /** In order. Answers the cause if any of them may not have arrived. */
    Optional<Throwable> send(List<Message> messages) throws InterruptedException {
        Optional<Throwable> failure = Optional.empty();
        for (int from = 0; from < messages.size() && failure.isEmpty(); ) {
            int to = from + 1;
            while (to < messages.size()
                    && messages.get(from).small()
                    && messages.get(to).small()) {
                to++;
            }
            failure = sendOrShorten(messages.subList(from, to));
            from = to;
        }
        return failure;
    }

    private Optional<Throwable> sendOrShorten(List<Message> run) throws InterruptedException {
        Optional<Throwable> failure =
                sendTogether(run.stream().map(Message::whole).toList());
        if (failure.filter(RecordTooLargeException.class::isInstance).isEmpty()) {
            return failure;
        }
        if (run.size() == 1) {
            return sendTogether(List.of(run.get(0).shorter().get()));
        }
        failure = sendOrShorten(run.subList(0, run.size() / 2));
        return failure.isPresent() ? failure : sendOrShorten(run.subList(run.size() / 2, run.size()));
    }

    private Optional<Throwable> sendTogether(List<ProducerRecord<byte[], byte[]>> messages)
            throws InterruptedException {
        try {
            List<CompletableFuture<?>> sent = new ArrayList<>();
            for (ProducerRecord<byte[], byte[]> message : messages) {
                if (!knownTopics.contains(message.topic())) {
                    create(message.topic());
                }
                sent.add(kafka.send(message));
            }
            CompletableFuture.allOf(sent.toArray(CompletableFuture<?>[]::new)).get(TIMEOUT.toMillis(), MILLISECONDS);
            return Optional.empty();
        } catch (ExecutionException
                | TimeoutException
                | KafkaException
                | org.apache.kafka.common.KafkaException failure) {
            knownTopics.clear();
            return Optional.of(NestedExceptionUtils.getMostSpecificCause(failure));
        }
    }

    /** For a broker that makes no topics by itself. */
    private void create(String topic) throws InterruptedException {
        try {
            admin.get()
                    .createTopics(
                            List.of(new NewTopic(topic, Optional.empty(), Optional.empty())),
                            new CreateTopicsOptions().timeoutMs(2_000))
                    .all()
                    .get();
        } catch (ExecutionException existsOrMayNot) {
            // Sending tells whether it is there.
        }
        knownTopics.add(topic);
    }
}
