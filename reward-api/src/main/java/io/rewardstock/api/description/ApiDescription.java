package io.rewardstock.api.description;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import io.rewardstock.api.errors.Problem;
import io.rewardstock.api.errors.Refuses;
import io.rewardstock.api.http.Reply;
import io.rewardstock.domain.refusal.Code;
import io.swagger.v3.core.converter.ModelConverters;
import io.swagger.v3.oas.models.OpenAPI;
import io.swagger.v3.oas.models.Paths;
import io.swagger.v3.oas.models.info.Info;
import io.swagger.v3.oas.models.media.Content;
import io.swagger.v3.oas.models.media.MediaType;
import io.swagger.v3.oas.models.media.Schema;
import io.swagger.v3.oas.models.responses.ApiResponse;
import io.swagger.v3.oas.models.security.SecurityRequirement;
import io.swagger.v3.oas.models.security.SecurityScheme;
import io.swagger.v3.oas.models.servers.Server;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.springdoc.core.customizers.OpenApiCustomizer;
import org.springdoc.core.customizers.OperationCustomizer;
import org.springdoc.core.utils.SpringDocUtils;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.web.bind.annotation.GetMapping;

@Configuration(proxyBeanMethods = false)
class ApiDescription {
    private static final List<Code> ANY_ROUTE =
            List.of(Code.INVALID_REQUEST, Code.UNAUTHENTICATED, Code.FORBIDDEN, Code.OVERLOADED, Code.UNAVAILABLE);
    private static final List<Code> ANY_WRITE =
            List.of(Code.TOO_LARGE, Code.STOCK_LOCK_TIMEOUT, Code.STOCK_LOCK_INTERRUPTED);

    static {
        SpringDocUtils.getConfig().addResponseWrapperToIgnore(Reply.class);
    }

    @Bean
    OpenApiCustomizer overview(AnswerShapes answers) {
        return api -> {
            api.info(
                            new Info()
                                    .title("Reward Stock")
                                    .version("1")
                                    .description(
                                            "Reserve, confirm and restore limited rewards and numbered seats. 409 means that the attempt was refused and changed nothing; "
                                                    + "503 means that it may or may not have taken effect. Callers must tolerate new fields, codes and event types."))
                    .servers(List.of(new Server().url("/")))
                    .security(List.of(new SecurityRequirement(), new SecurityRequirement().addList("serviceToken")));
            api.getComponents()
                    .addSecuritySchemes(
                            "serviceToken",
                            new SecurityScheme()
                                    .type(SecurityScheme.Type.HTTP)
                                    .scheme("bearer")
                                    .description("The service token or a key, when one is set"));
            ModelConverters.getInstance(true).readAll(Problem.class).forEach(api.getComponents()::addSchemas);
            answers.describe(api);
            RequestShapes.describe(api);
            sort(api);
        };
    }

    /** All but a body's media types, of which generators take the first. */
    private static void sort(OpenAPI api) {
        Paths paths = new Paths();
        paths.putAll(new TreeMap<>(api.getPaths()));
        api.setPaths(paths);
        api.getComponents().setSchemas(new TreeMap<>(api.getComponents().getSchemas()));
        for (Schema<?> schema : api.getComponents().getSchemas().values()) {
            schema.setProperties(new TreeMap<>(schema.getProperties()));
        }
        api.setTags(null);
    }

    @Bean
    OperationCustomizer refusals() {
        return (operation, method) -> {
            Set<Code> codes = EnumSet.copyOf(ANY_ROUTE);
            if (!method.hasMethodAnnotation(GetMapping.class)) {
                codes.addAll(ANY_WRITE);
            }
            Refuses own = method.getMethodAnnotation(Refuses.class);
            if (own != null) {
                codes.addAll(List.of(own.value()));
            }
            ApiResponse created = operation.getResponses().get("201");
            if (created != null && !codes.contains(Code.KEY_EXISTS)) {
                operation
                        .getResponses()
                        .addApiResponse(
                                "200",
                                new ApiResponse()
                                        .description("The same body again")
                                        .content(created.getContent()));
            }
            codes.stream()
                    .collect(groupingBy(Problem::statusOf, TreeMap::new, Collectors.toList()))
                    .forEach((status, ofStatus) -> operation
                            .getResponses()
                            .addApiResponse(
                                    Integer.toString(status.value()),
                                    new ApiResponse()
                                            .description(ofStatus.stream()
                                                    .map(Code::name)
                                                    .collect(joining(", ")))
                                            .content(new Content()
                                                    .addMediaType(
                                                            "application/problem+json",
                                                            new MediaType().schema(new Schema<>().$ref("Problem"))))));
            return operation;
        };
    }
}
