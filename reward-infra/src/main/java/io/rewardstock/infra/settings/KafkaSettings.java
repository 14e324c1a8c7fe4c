package io.rewardstock.infra.settings;

import static io.rewardstock.infra.settings.CannotStartException.require;

import io.rewardstock.domain.reservation.Hold;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.hibernate.validator.constraints.Range;
import org.hibernate.validator.constraints.time.DurationMin;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.boot.convert.DurationUnit;

/** {@code reward.kafka}. An empty topic turns its part off. */
public record KafkaSettings(
        @DefaultValue Topics topics,

        @DefaultValue("1800") @Range(min = 1, max = Hold.MAX_SECONDS)
        int holdSeconds,

        @DefaultValue("10m") @DurationUnit(ChronoUnit.SECONDS) @DurationMin(seconds = 0)
        Duration expiryGrace) {
    public record Topics(
            @DefaultValue("funding-completed") List<String> confirm,

            @DefaultValue({"funding-failed", "funding-refund"})
            List<String> restore,

            @DefaultValue("project-reward-creation") List<String> create,
            @DefaultValue("reward-creation-result") String created,
            @DefaultValue("") String events) {
        public Topics {
            Set<String> seen = new HashSet<>();
            Stream.of(confirm, restore, create, List.of(created, events))
                    .flatMap(List::stream)
                    .filter(topic -> !topic.isEmpty())
                    .forEach(topic -> {
                        require(
                                topic.matches("[\\w.-]{1,245}"),
                                "reward.kafka.topics has '" + topic + "', which is not a topic's name.");
                        require(
                                seen.add(topic),
                                "reward.kafka.topics has '" + topic + "' twice, and a topic can mean only one thing.");
                    });
        }

        /** Those that the service reads. */
        public List<String> incoming() {
            return Stream.of(confirm, restore, create).flatMap(List::stream).toList();
        }
    }
}
