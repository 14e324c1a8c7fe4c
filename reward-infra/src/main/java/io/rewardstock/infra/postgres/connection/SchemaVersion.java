package io.rewardstock.infra.postgres.connection;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.stream.Stream;
import org.springframework.core.io.support.PathMatchingResourcePatternResolver;

/** All nodes run one release. Once a newer one has migrated the schema, this node must write nothing. */
public final class SchemaVersion {
    static final String TOO_NEW = "The schema is newer than this node's release, so stop this node";

    /** SQL for whether there is a migration that this node does not have. */
    static final String IS_NEWER =
            "exists (select from flyway_schema_history where success and version::integer > " + known() + ")";

    /** A migration holds every table until it has committed its version, so a transaction that has written sees that version here. */
    public static final String CHECK = "select raise_error('55000', $$" + TOO_NEW + "$$) where " + IS_NEWER;

    private SchemaVersion() {}

    private static int known() {
        try {
            return Stream.of(
                            new PathMatchingResourcePatternResolver().getResources("classpath*:db/migration/V*__*.sql"))
                    .mapToInt(file ->
                            Integer.parseInt(requireNonNull(file.getFilename()).replaceFirst("V(\\d+)__.*", "$1")))
                    .max()
                    .orElseThrow();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
