package io.rewardstock.infra.kafka;

import static java.util.stream.Collectors.toMap;

import io.rewardstock.domain.job.ExpiryGrace;
import io.rewardstock.infra.settings.KafkaSettings;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import org.apache.kafka.common.TopicPartition;

/** Works out up to what time all confirms have been read, from where the topics ended at earlier moments. */
final class ConfirmsRead {
    private record Mark(Instant at, Map<TopicPartition, Long> ends) {}

    private final List<String> topics;
    private final Duration longestGrace;
    private final ExpiryGrace grace;
    private final Clock clock;

    /** The marks that the group has yet to pass, oldest first. */
    private final Deque<Mark> marks = new ArrayDeque<>();

    ConfirmsRead(KafkaSettings settings, ExpiryGrace grace, Clock clock) {
        this.topics = settings.topics().confirm();
        this.longestGrace = topics.isEmpty() ? Duration.ZERO : settings.expiryGrace();
        this.grace = grace;
        this.clock = clock;
        grace.allow(longestGrace);
    }

    /** Reads how the group stands, and notes what that says of the confirms. */
    GroupProgress.GroupState read(GroupProgress group) throws ExecutionException, InterruptedException {
        Instant askedAt = clock.instant();
        GroupProgress.GroupState state = group.read();
        if (topics.stream().noneMatch(topic -> state.access().get(topic) == GroupProgress.Access.DENIED)) {
            note(
                    askedAt,
                    state.partitions().stream()
                            .filter(partition -> topics.contains(partition.id().topic()))
                            .toList());
        }
        return state;
    }

    private void note(Instant askedAt, List<GroupProgress.Partition> partitions) {
        Map<TopicPartition, Long> ends =
                partitions.stream().collect(toMap(GroupProgress.Partition::id, GroupProgress.Partition::written));
        if (!marks.isEmpty() && marks.getLast().ends().equals(ends)) {
            marks.removeLast();
        }
        marks.add(new Mark(askedAt, ends));
        marks.removeIf(mark -> mark.at().isBefore(askedAt.minus(longestGrace)));
        while (!marks.isEmpty()
                && partitions.stream()
                        .allMatch(partition ->
                                partition.next() >= marks.getFirst().ends().getOrDefault(partition.id(), 0L))) {
            grace.confirmsReadUpTo(marks.removeFirst().at());
        }
    }
}
