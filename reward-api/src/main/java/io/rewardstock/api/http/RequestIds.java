package io.rewardstock.api.http;

import io.rewardstock.api.errors.Problems;
import io.rewardstock.domain.text.RequestId;
import jakarta.servlet.ServletException;
import java.io.IOException;
import java.util.UUID;
import java.util.concurrent.ThreadLocalRandom;
import org.apache.catalina.connector.Request;
import org.apache.catalina.connector.Response;
import org.apache.catalina.valves.ValveBase;
import org.jspecify.annotations.Nullable;

/** Gives every answer an id: the caller's if it can be repeated safely, and otherwise a new one. */
public final class RequestIds extends ValveBase {
    private static final int MAX_LENGTH = 128;

    public RequestIds() {
        super(true);
    }

    /** A request that has waited comes through again. */
    @Override
    public void invoke(Request request, Response response) throws IOException, ServletException {
        String id = (String) request.getAttribute(RequestId.NAME);
        if (id == null) {
            id = idFor(request.getHeader(Problems.REQUEST_ID));
            request.setAttribute(RequestId.NAME, id);
            response.setHeader(Problems.REQUEST_ID, id);
        }
        RequestId.set(id);
        try {
            getNext().invoke(request, response);
        } finally {
            RequestId.set(null);
        }
    }

    private static String idFor(@Nullable String given) {
        ThreadLocalRandom random = ThreadLocalRandom.current();
        return given != null
                        && !given.isEmpty()
                        && given.length() <= MAX_LENGTH
                        && given.chars().allMatch(each -> each >= ' ' && each <= '~')
                ? given
                : new UUID(random.nextLong(), random.nextLong()).toString();
    }
}
