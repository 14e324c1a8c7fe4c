package io.rewardstock.infra.kafka;

import io.rewardstock.infra.postgres.rows.Sql;
import java.util.List;
import java.util.UUID;
import org.springframework.jdbc.core.JdbcTemplate;

/**
 * Remembers which message is to be answered for a creation, from before its rewards are made until that answer is sent. So a
 * node that dies in between leaves the answer to the next, and a later repeat gets none.
 */
final class UnansweredCreations {
    private final JdbcTemplate jdbc;

    UnansweredCreations(JdbcTemplate jdbc) {
        this.jdbc = jdbc;
    }

    /** Whether this message is the one to answer. A creation is known by its first reward's id. */
    boolean claim(UUID firstRewardId, String source) {
        jdbc.update(
                "insert into kafka_unanswered_creation select ?, ? where not exists (select from reward where id = ?) on conflict do nothing",
                firstRewardId,
                source,
                firstRewardId);
        return jdbc.queryForList(
                        "select source from kafka_unanswered_creation where id = ?", String.class, firstRewardId)
                .contains(source);
    }

    void answered(List<String> sources) {
        if (!sources.isEmpty()) {
            jdbc.update(
                    "delete from kafka_unanswered_creation where source = any(?::text[])", (Object) Sql.array(sources));
        }
    }
}
