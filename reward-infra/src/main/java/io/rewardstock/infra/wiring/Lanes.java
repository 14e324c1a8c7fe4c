package io.rewardstock.infra.wiring;

import io.rewardstock.domain.execution.Database;
import io.rewardstock.infra.postgres.connection.Lane;
import java.time.Duration;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.context.annotation.Primary;

/** The threads that are not the writer's. A kind of read that can be slow has its own, and never takes those of pages and single reads. */
@Configuration(proxyBeanMethods = false)
class Lanes {
    @Bean
    @Primary
    Lane reads(Database database) {
        return new Lane(database, "reads", 4, 4_000, Lane.Within.FINISH, Duration.ofSeconds(3));
    }

    @Bean
    Lane listLane(Database database) {
        return new Lane(database, "lists", 2, 1_000, Lane.Within.FINISH, Duration.ofSeconds(3));
    }

    @Bean
    Lane feedLane(Database database) {
        return new Lane(database, "reads of the feed", 2, 1_000, Lane.Within.FINISH, Duration.ofSeconds(3));
    }

    /** Each has a connection of its own, and may run for minutes. */
    @Bean
    Lane reportLane(Database database) {
        return new Lane(database, "summaries", 2, 100, Lane.Within.START, Duration.ofSeconds(2));
    }

    /** Each has a connection of its own for as long as its reader takes. */
    @Bean
    Lane exportLane(Database database) {
        return new Lane(database, "exports", 4, 100, Lane.Within.START, Duration.ofSeconds(2));
    }

    @Bean
    Lane historyLane(Database database) {
        return new Lane(database, "reads of long histories", 2, 1_000, Lane.Within.FINISH, Duration.ofSeconds(3));
    }

    @Bean
    Lane auditLane(Database database) {
        return new Lane(database, "audits", 2, 100, Lane.Within.START, Duration.ofSeconds(2));
    }

    /** Reading or sending the largest plan takes a good part of a small heap. */
    @Bean
    Lane hallLane(Database database) {
        return new Lane(database, "reads of seat plans", 2, 1_000, Lane.Within.START, Duration.ofSeconds(3));
    }

    /** Each searches, and then waits for its command. */
    @Bean
    Lane removalLane(Database database) {
        return new Lane(database, "erasures or deletions", 2, 100, Lane.Within.START, Duration.ofSeconds(3));
    }
}
