package io.rewardstock.infra.postgres.write;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.rewardstock.api.support.Servers;
import io.rewardstock.infra.postgres.rows.Sql;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.function.Supplier;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.datasource.DataSourceTransactionManager;
import org.springframework.transaction.support.TransactionTemplate;

class PipelineTest {
    /** Sent in one trip, each side would fill the other's socket and wait for ever. */
    @Test
    @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void manyIdsBehindALargeResultDoNotDeadlock() throws Exception {
        JdbcTemplate jdbc = Servers.newDatabase().sql();
        assertThatThrownBy(() -> Pipeline.next(jdbc)).hasMessageContaining("needs a transaction");
        new TransactionTemplate(new DataSourceTransactionManager(jdbc.getDataSource()))
                .executeWithoutResult(status -> ask(Pipeline.next(jdbc)));
    }

    private static void ask(Pipeline pipeline) {
        List<UUID> ids =
                LongStream.range(0, 1_000_000).mapToObj(n -> new UUID(0, n)).toList();
        List<Integer> sizes = new ArrayList<>();

        Supplier<List<Integer>> result = pipeline.ask(
                "select repeat('x', 16000000)",
                sizes,
                row -> sizes.add(row.getString(1).length()));
        pipeline.ask("select cardinality(?::uuid[])", sizes, row -> sizes.add(row.getInt(1)), Sql.ids(ids));

        assertThat(result.get()).containsExactly(16_000_000, 1_000_000);
    }
}
