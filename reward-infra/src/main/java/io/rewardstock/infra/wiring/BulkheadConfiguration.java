package io.rewardstock.infra.wiring;

import io.rewardstock.domain.port.Database;
import io.rewardstock.infra.postgres.connection.Bulkhead;
import io.rewardstock.infra.settings.Sizing;
import java.time.Duration;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.context.annotation.Primary;

/** A bulkhead for each kind of read that can be slow. Single reads and backers' pages share the first. */
@Configuration(proxyBeanMethods = false)
class BulkheadConfiguration {
    private final int readThreads;

    BulkheadConfiguration(@Value("${spring.datasource.hikari.maximum-pool-size}") int connections) {
        readThreads = Sizing.OF_THIS_MACHINE.readThreads(connections);
    }

    @Bean
    @Primary
    Bulkhead reads(Database database) {
        return new Bulkhead(database, "reads", readThreads, 4_000, Bulkhead.Within.FINISH, Duration.ofSeconds(3));
    }

    @Bean
    Bulkhead listBulkhead(Database database) {
        return new Bulkhead(database, "lists", readThreads / 2, 1_000, Bulkhead.Within.FINISH, Duration.ofSeconds(3));
    }

    @Bean
    Bulkhead feedBulkhead(Database database) {
        return new Bulkhead(
                database, "reads of the feed", readThreads / 2, 1_000, Bulkhead.Within.FINISH, Duration.ofSeconds(3));
    }

    /** Each has a connection of its own, and may run for minutes. */
    @Bean
    Bulkhead reportBulkhead(Database database) {
        return new Bulkhead(database, "summaries", 2, 100, Bulkhead.Within.START, Duration.ofSeconds(2));
    }

    /** Each has a connection of its own for as long as its reader takes. */
    @Bean
    Bulkhead exportBulkhead(Database database) {
        return new Bulkhead(database, "exports", 4, 100, Bulkhead.Within.START, Duration.ofSeconds(2));
    }

    @Bean
    Bulkhead historyBulkhead(Database database) {
        return new Bulkhead(
                database, "reads of long histories", 2, 1_000, Bulkhead.Within.FINISH, Duration.ofSeconds(3));
    }

    @Bean
    Bulkhead auditBulkhead(Database database) {
        return new Bulkhead(database, "audits", 2, 100, Bulkhead.Within.START, Duration.ofSeconds(2));
    }

    /** Reading or sending the largest plan takes a good part of a small heap. */
    @Bean
    Bulkhead hallBulkhead(Database database) {
        return new Bulkhead(database, "reads of seat plans", 2, 1_000, Bulkhead.Within.START, Duration.ofSeconds(3));
    }

    /** Each searches, and then waits for its command. */
    @Bean
    Bulkhead removalBulkhead(Database database) {
        return new Bulkhead(database, "erasures or deletions", 2, 100, Bulkhead.Within.START, Duration.ofSeconds(3));
    }
}
