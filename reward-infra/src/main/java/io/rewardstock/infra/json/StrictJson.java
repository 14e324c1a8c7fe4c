package io.rewardstock.infra.json;

import java.time.DateTimeException;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.ResolverStyle;
import java.time.temporal.ChronoUnit;
import java.util.Locale;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Stream;
import org.springframework.boot.jackson.autoconfigure.JsonMapperBuilderCustomizer;
import org.springframework.stereotype.Component;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.core.StreamWriteFeature;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.MapperFeature;
import tools.jackson.databind.cfg.CoercionAction;
import tools.jackson.databind.cfg.CoercionInputShape;
import tools.jackson.databind.cfg.EnumFeature;
import tools.jackson.databind.deser.std.StdScalarDeserializer;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.module.SimpleModule;
import tools.jackson.databind.type.LogicalType;

/** Jackson by default reads 1.9 and "1" as whole numbers, and lets unknown fields and repeated keys pass. */
@Component
public class StrictJson implements JsonMapperBuilderCustomizer {
    private static final Instant END_OF_9999 = Instant.parse("9999-12-31T23:59:59.999999Z");

    /** ISO 8601 also writes an offset without its colon, as {@code date +%z} does. */
    private static final DateTimeFormatter TIME = new DateTimeFormatterBuilder()
            .parseCaseInsensitive()
            .append(DateTimeFormatter.ISO_LOCAL_DATE_TIME)
            .parseLenient()
            .appendOffset("+HH", "Z")
            .toFormatter(Locale.ROOT)
            .withResolverStyle(ResolverStyle.STRICT);

    @Override
    public void customize(JsonMapper.Builder json) {
        json.enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
                .enable(
                        DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES,
                        DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
                .enable(EnumFeature.FAIL_ON_NUMBERS_FOR_ENUMS)
                .disable(DeserializationFeature.ACCEPT_FLOAT_AS_INT)
                .disable(MapperFeature.ALLOW_COERCION_OF_SCALARS)
                .disable(StreamWriteFeature.FLUSH_PASSED_TO_STREAM)
                .withCoercionConfig(
                        LogicalType.Textual,
                        text -> Stream.of(
                                        CoercionInputShape.Integer,
                                        CoercionInputShape.Float,
                                        CoercionInputShape.Boolean)
                                .forEach(shape -> text.setCoercion(shape, CoercionAction.Fail)))
                .withCoercionConfig(
                        LogicalType.Integer,
                        number -> Stream.of(CoercionInputShape.String, CoercionInputShape.EmptyString)
                                .forEach(shape -> number.setCoercion(shape, CoercionAction.Fail)))
                .addModule(new SimpleModule()
                        .addDeserializer(UUID.class, new FromText<>(UUID.class, StrictJson::uuid))
                        .addDeserializer(Instant.class, new FromText<>(Instant.class, StrictJson::instant)));
    }

    /** {@link UUID#fromString} alone would take 1-1-1-1-1. */
    public static UUID uuid(String text) {
        UUID id = UUID.fromString(text);
        if (!id.toString().equalsIgnoreCase(text)) {
            throw new IllegalArgumentException("not a UUID");
        }
        return id;
    }

    public static Instant instant(String text) {
        Instant instant = OffsetDateTime.parse(text, TIME).toInstant().truncatedTo(ChronoUnit.MICROS);
        if (instant.isBefore(Instant.EPOCH) || instant.isAfter(END_OF_9999)) {
            throw new IllegalArgumentException("out of range");
        }
        return instant;
    }

    private static final class FromText<T> extends StdScalarDeserializer<T> {
        private final Function<String, T> reader;

        FromText(Class<T> type, Function<String, T> reader) {
            super(type);
            this.reader = reader;
        }

        @Override
        public T deserialize(JsonParser parser, DeserializationContext context) {
            try {
                return reader.apply(parser.hasToken(JsonToken.VALUE_STRING) ? parser.getString() : "");
            } catch (IllegalArgumentException | DateTimeException malformed) {
                return context.reportInputMismatch(this, "malformed");
            }
        }
    }
}
