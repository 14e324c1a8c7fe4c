package io.rewardstock.api.description;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import io.rewardstock.api.errors.Problem;
import io.swagger.v3.oas.models.OpenAPI;
import io.swagger.v3.oas.models.Operation;
import io.swagger.v3.oas.models.media.Schema;
import java.lang.reflect.RecordComponent;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springdoc.core.customizers.OperationCustomizer;
import org.springframework.core.ResolvableType;
import org.springframework.stereotype.Component;
import org.springframework.web.method.HandlerMethod;

/** Says which fields of an answer are always there and which may be null, from the records that Jackson writes. */
@Component
class AnswerShapes implements OperationCustomizer {
    private static final String REFERENCE = "#/components/schemas/";

    private final Map<String, ResolvableType> bodiesByOperation = new ConcurrentHashMap<>();

    @Override
    public Operation customize(Operation operation, HandlerMethod method) {
        bodiesByOperation.put(
                operation.getOperationId(),
                ResolvableType.forMethodParameter(method.getReturnType()).getGeneric(0));
        return operation;
    }

    void describe(OpenAPI api) {
        Set<String> done = new HashSet<>();
        follow(api, new Schema<>().$ref("Problem"), ResolvableType.forClass(Problem.class), done);
        api.getPaths().values().stream()
                .flatMap(path -> path.readOperations().stream())
                .forEach(operation -> operation.getResponses().values().stream()
                        .flatMap(answer -> Stream.ofNullable(answer.getContent()))
                        .flatMap(content -> content.values().stream())
                        .forEach(body -> follow(
                                api,
                                body.getSchema(),
                                requireNonNull(bodiesByOperation.get(operation.getOperationId())),
                                done)));
    }

    private static void follow(OpenAPI api, Schema<?> use, ResolvableType type, Set<String> done) {
        if (use.getItems() != null) {
            // A record that is written as a list has that list as its one component.
            ResolvableType list = type.toClass().isRecord()
                    ? ResolvableType.forType(
                            type.toClass().getRecordComponents()[0].getGenericType())
                    : type;
            follow(api, use.getItems(), list.getGeneric(0), done);
        }
        String name = use.get$ref() == null ? null : use.get$ref().replace(REFERENCE, "");
        if (name == null || !done.add(name)) {
            return;
        }
        describe(api, requireNonNull(api.getComponents().getSchemas().get(name)), type, done);
    }

    private static void describe(OpenAPI api, Schema<?> schema, ResolvableType type, Set<String> done) {
        for (RecordComponent field : type.toClass().getRecordComponents()) {
            if (field.getAccessor().isAnnotationPresent(JsonUnwrapped.class)) {
                describe(api, schema, ResolvableType.forClass(field.getType()), done);
                continue;
            }
            Schema<?> property = requireNonNull(schema.getProperties().get(field.getName()));
            follow(api, property, ResolvableType.forType(field.getGenericType(), type), done);
            boolean nullable = field.getAnnotatedType().isAnnotationPresent(Nullable.class);
            boolean mayBeLeftOut = field.getAccessor().isAnnotationPresent(JsonInclude.class)
                    || (nullable && type.toClass().isAnnotationPresent(JsonInclude.class));
            if (!mayBeLeftOut) {
                schema.addRequiredItem(field.getName());
                schema.addProperty(field.getName(), nullable ? orNull(property) : property);
            }
        }
    }

    static Schema<?> orNull(Schema<?> property) {
        if (property.get$ref() != null) {
            return new Schema<>().addAnyOfItem(property).addAnyOfItem(new Schema<>().types(Set.of("null")));
        }
        if (property.getTypes() != null && !property.getTypes().isEmpty()) {
            Set<String> types = new LinkedHashSet<>(property.getTypes());
            types.add("null");
            property.setTypes(types);
        }
        return property;
    }
}
