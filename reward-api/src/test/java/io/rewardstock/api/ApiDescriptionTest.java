package io.rewardstock.api;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.rewardstock.api.support.Api;
import io.rewardstock.api.support.Cluster;
import io.rewardstock.domain.refusal.Code;
import io.rewardstock.infra.settings.Profile;
import io.swagger.v3.core.util.Yaml;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.openapitools.openapidiff.core.OpenApiCompare;
import org.openapitools.openapidiff.core.compare.OpenApiDiffOptions;
import org.openapitools.openapidiff.core.model.BackwardIncompatibleProp;
import org.openapitools.openapidiff.core.model.ChangedOpenApi;
import org.openapitools.openapidiff.core.output.ConsoleRender;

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

    /** The manual lets answers gain codes and event types. */
    @ParameterizedTest
    @MethodSource("io.rewardstock.api.data.ReleasedDataTest#releases")
    void itBreaksNoCallerOfAReleasedOne(File release) throws IOException {
        String released = Files.readString(release.toPath().resolve("openapi.yaml"));
        String served = api.get("/v3/api-docs.yaml").ok().body();

        assertThat(breaks(released, served)).isEmpty();
        assertThat(breaks(released, served.replace("totalAmount", "sum"))).contains("totalAmount");
        assertThat(breaks(released, served.replace("type: boolean", "type: string")))
                .contains("soldOut");
        assertThat(breaks(released, served.replace("/reserve-stock:", "/reserve:")))
                .contains("reserve-stock");
    }

    /** The comparer reads types only as OpenAPI 3.0 writes them. */
    private static String asVersion30(String description) throws IOException {
        ObjectNode root = (ObjectNode) Yaml.mapper().readTree(description);
        for (com.fasterxml.jackson.databind.JsonNode schema : root.findParents("anyOf")) {
            ((ObjectNode) schema)
                    .setAll((ObjectNode) ((ObjectNode) schema).remove("anyOf").get(0));
            ((ObjectNode) schema).put("nullable", true);
        }
        root.findValues("properties")
                .forEach(properties -> properties.forEach(schema -> {
                    if (schema.path("type").isArray()) {
                        ((ObjectNode) schema)
                                .put("nullable", true)
                                .set("type", schema.path("type").get(0));
                    }
                }));
        // It lets an optional field of an answer vanish, though callers read it. So all of those count as required.
        root.at("/components/schemas").properties().stream()
                .filter(schema -> !schema.getKey().matches(".*(Request|Command|Fields|Settings|Patch)|New.*"))
                .forEach(schema -> schema.getValue()
                        .path("properties")
                        .fieldNames()
                        .forEachRemaining(((ObjectNode) schema.getValue()).putArray("required")::add));
        return root.put("openapi", "3.0.3").toString();
    }

    private static String breaks(String before, String after) throws IOException {
        ChangedOpenApi changes = OpenApiCompare.fromContents(
                asVersion30(before),
                asVersion30(after),
                null,
                OpenApiDiffOptions.builder()
                        .configProperty(BackwardIncompatibleProp.RESPONSE_ENUM_INCREASED.getPropertyName(), "false")
                        .build());
        ByteArrayOutputStream report = new ByteArrayOutputStream();
        new ConsoleRender().render(changes, new OutputStreamWriter(report, UTF_8));
        return changes.isCompatible() ? "" : report.toString(UTF_8);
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
