package io.rewardstock.api;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.rewardstock.api.support.Api;
import io.rewardstock.api.support.Cluster;
import io.rewardstock.domain.refusal.Code;
import io.rewardstock.infra.settings.Profile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class ApiDescriptionTest {
    private final Api api = Cluster.shared().node(Profile.BATCHED).api();

    @Test
    void theCommittedDescriptionIsTheServedOne() throws IOException {
        String served = api.get("/v3/api-docs.yaml").ok().body();
        Files.writeString(Path.of("target/openapi.yaml"), served);

        assertThat(Path.of("../docs/openapi.yaml"))
                .as("If the change is meant, copy reward-api/target/openapi.yaml to docs/")
                .content(UTF_8)
                .isEqualTo(served);
    }

    @Test
    void everyErrorCodeIsDescribedOnSomeRouteAndInTheManual() throws IOException {
        String routes = api.get("/v3/api-docs").ok().json().path("paths").toString();
        String manual = Files.readString(Path.of("../docs/api.md"));

        assertThat(Code.values()).allMatch(code -> manual.contains("`" + code + "`"));
        assertThat(Code.values())
                .filteredOn(code -> !routes.contains(code.name()))
                .containsExactly(Code.WAIT_ABANDONED, Code.TOO_MANY_REQUESTS);
    }
}
