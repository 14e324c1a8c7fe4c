package io.rewardstock.infra.kafka;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ExecutionException;
import java.util.function.Supplier;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.DescribeTopicsOptions;
import org.apache.kafka.clients.admin.ListOffsetsOptions;
import org.apache.kafka.clients.admin.ListOffsetsResult;
import org.apache.kafka.clients.admin.MemberDescription;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.clients.admin.TopicDescription;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.IsolationLevel;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.acl.AclOperation;
import org.apache.kafka.common.errors.GroupIdNotFoundException;
import org.apache.kafka.common.errors.TopicAuthorizationException;
import org.apache.kafka.common.errors.UnknownTopicOrPartitionException;

/** Asks the broker how the consumer group stands, whichever nodes are in it. */
record GroupProgress(Supplier<Admin> admin, String group, List<String> topics) {
    enum Access {
        OK,
        MISSING,
        DENIED
    }

    /** {@code next} is the first offset that the group has not dealt with. {@code written} is past {@code end} while a producer's transaction is open. */
    record Partition(TopicPartition id, long next, long end, long written) {
        long behind() {
            return Math.max(0, end - next);
        }
    }

    record GroupState(Map<String, Access> access, List<Partition> partitions) {}

    GroupState read() throws ExecutionException, InterruptedException {
        var described = admin.get()
                .describeTopics(topics, new DescribeTopicsOptions().includeAuthorizedOperations(true))
                .topicNameValues();
        Map<String, Access> access = new TreeMap<>();
        List<TopicPartition> partitions = new ArrayList<>();
        for (String name : topics) {
            try {
                TopicDescription topic = requireNonNull(described.get(name)).get();
                Set<AclOperation> allowed = topic.authorizedOperations();
                // A broker that does not say is taken to allow it.
                access.put(
                        name,
                        allowed == null || allowed.isEmpty() || allowed.contains(AclOperation.READ)
                                ? Access.OK
                                : Access.DENIED);
                topic.partitions()
                        .forEach(partition -> partitions.add(new TopicPartition(name, partition.partition())));
            } catch (ExecutionException failure) {
                access.put(name, whyNot(failure));
            }
        }
        return new GroupState(access, progress(partitions));
    }

    /** The client ids of the group's members. */
    List<String> members() throws ExecutionException, InterruptedException {
        try {
            return admin.get().describeConsumerGroups(List.of(group)).all().get().values().stream()
                    .flatMap(each -> each.members().stream())
                    .map(MemberDescription::clientId)
                    .sorted()
                    .toList();
        } catch (ExecutionException failure) {
            if (failure.getCause() instanceof GroupIdNotFoundException) {
                return List.of();
            }
            throw failure;
        }
    }

    private static Access whyNot(ExecutionException failure) throws ExecutionException {
        if (failure.getCause() instanceof UnknownTopicOrPartitionException) {
            return Access.MISSING;
        }
        if (failure.getCause() instanceof TopicAuthorizationException) {
            return Access.DENIED;
        }
        throw failure;
    }

    private List<Partition> progress(List<TopicPartition> partitions) throws ExecutionException, InterruptedException {
        var starts = offsets(partitions, OffsetSpec.earliest(), IsolationLevel.READ_COMMITTED);
        var ends = offsets(partitions, OffsetSpec.latest(), IsolationLevel.READ_COMMITTED);
        var written = offsets(partitions, OffsetSpec.latest(), IsolationLevel.READ_UNCOMMITTED);
        var committed = admin.get()
                .listConsumerGroupOffsets(group)
                .partitionsToOffsetAndMetadata()
                .get();
        return partitions.stream()
                .map(id -> {
                    OffsetAndMetadata read = committed.get(id);
                    return new Partition(
                            id,
                            Math.max(requireNonNull(starts.get(id)).offset(), read == null ? 0 : read.offset()),
                            requireNonNull(ends.get(id)).offset(),
                            requireNonNull(written.get(id)).offset());
                })
                .toList();
    }

    private Map<TopicPartition, ListOffsetsResult.ListOffsetsResultInfo> offsets(
            List<TopicPartition> partitions, OffsetSpec which, IsolationLevel isolation)
            throws ExecutionException, InterruptedException {
        return admin.get()
                .listOffsets(
                        partitions.stream().collect(toMap(id -> id, id -> which)), new ListOffsetsOptions(isolation))
                .all()
                .get();
    }
}
