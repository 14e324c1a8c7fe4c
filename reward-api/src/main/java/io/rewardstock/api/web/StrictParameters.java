package io.rewardstock.api.web;

import java.beans.PropertyEditor;
import java.beans.PropertyEditorSupport;
import java.util.UUID;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.WebDataBinder;
import org.springframework.web.bind.annotation.ControllerAdvice;
import org.springframework.web.bind.annotation.InitBinder;

/** Editors rather than converters: when a converter refuses a value, Spring tries its own lenient editor next. */
@ControllerAdvice
class StrictParameters {
    @InitBinder
    void register(WebDataBinder binder) {
        binder.registerCustomEditor(UUID.class, editor(text -> text.isEmpty() ? null : StrictJson.uuid(text)));
        binder.registerCustomEditor(String.class, editor(text -> text.isEmpty() ? null : text));
        // An empty expectedAmount must not be read as none, which would skip the check.
        binder.registerCustomEditor(Long.class, editor(Long::valueOf));
    }

    private static PropertyEditor editor(Function<String, @Nullable Object> reader) {
        return new PropertyEditorSupport() {
            @Override
            public void setAsText(String text) {
                setValue(reader.apply(text));
            }
        };
    }
}
