package io.rewardstock.api.web;

import io.rewardstock.domain.refusal.Code;
import io.rewardstock.domain.refusal.RefusalException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Type;
import org.springframework.core.MethodParameter;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpInputMessage;
import org.springframework.http.converter.HttpMessageConverter;
import org.springframework.web.bind.annotation.ControllerAdvice;
import org.springframework.web.servlet.mvc.method.annotation.RequestBodyAdviceAdapter;

/** Refuses a JSON body that is too large before any of it is parsed. */
@ControllerAdvice
public class BodyLimit extends RequestBodyAdviceAdapter {
    private static final int MAX_JSON_BYTES = 256 * 1024;

    /** Reads no more than the limit, and nothing at all when the declared length is over it. */
    public static byte[] read(HttpInputMessage message, int maxBytes, String what) throws IOException {
        long declared = message.getHeaders().getContentLength();
        byte[] body = declared > maxBytes
                ? new byte[0]
                : message.getBody().readNBytes(declared < 0 ? maxBytes + 1 : (int) declared);
        if (declared > maxBytes || body.length > maxBytes) {
            throw new RefusalException(Code.TOO_LARGE.because(what + " may have at most " + maxBytes + " bytes"
                    + (declared < 0 ? "" : ", and this has " + declared)));
        }
        return body;
    }

    @Override
    public boolean supports(
            MethodParameter parameter, Type target, Class<? extends HttpMessageConverter<?>> converter) {
        return true;
    }

    @Override
    public HttpInputMessage beforeBodyRead(
            HttpInputMessage message,
            MethodParameter parameter,
            Type target,
            Class<? extends HttpMessageConverter<?>> converter)
            throws IOException {
        InputStream body = new ByteArrayInputStream(read(message, MAX_JSON_BYTES, "A JSON body"));
        return new HttpInputMessage() {
            @Override
            public InputStream getBody() {
                return body;
            }

            @Override
            public HttpHeaders getHeaders() {
                return message.getHeaders();
            }
        };
    }
}
