package io.rewardstock.api.input;

import io.rewardstock.infra.json.StrictJson;
import java.beans.PropertyEditor;
import java.beans.PropertyEditorSupport;
import java.time.DateTimeException;
import java.time.Instant;
import java.util.UUID;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.WebDataBinder;
import org.springframework.web.bind.annotation.ControllerAdvice;
import org.springframework.web.bind.annotation.InitBinder;
import org.springframework.web.servlet.support.ExtendedServletRequestDataBinder;

/** Editors rather than converters: when a converter refuses a value, Spring tries its own lenient editor next. */
@ControllerAdvice
class StrictParameters {

    @InitBinder
    void register(WebDataBinder binder) {
        // By default a header can stand in for a query parameter of the same name.
        if (binder instanceof ExtendedServletRequestDataBinder withHeaders) {
            withHeaders.setHeaderPredicate(header -> false);
        }
        binder.registerCustomEditor(UUID.class, editor(text -> text.isEmpty() ? null : StrictJson.uuid(text)));
        binder.registerCustomEditor(String.class, editor(text -> text.isEmpty() ? null : text));
        binder.registerCustomEditor(Long.class, editor(Long::valueOf));
        binder.registerCustomEditor(Integer.class, editor(Integer::valueOf));
        // An offset's plus sign that was not escaped arrives as a space.
        binder.registerCustomEditor(Instant.class, editor(text -> StrictJson.instant(text.replace(' ', '+'))));
    }

    private static PropertyEditor editor(Function<String, @Nullable Object> reader) {
        return new PropertyEditorSupport() {
            @Override
            public void setAsText(String text) {
                try {
                    setValue(reader.apply(text));
                } catch (DateTimeException malformed) {
                    throw new IllegalArgumentException(malformed);
                }
            }
        };
    }
}
