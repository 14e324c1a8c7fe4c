package io.rewardstock.api.errors;

import io.rewardstock.domain.refusal.Code;
import io.rewardstock.domain.refusal.Refusal;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.http.HttpHeaders;
import org.springframework.http.MediaType;
import org.springframework.stereotype.Component;
import tools.jackson.databind.json.JsonMapper;

/** Writes errors, for controllers and filters alike. */
@Component
public class Problems {
    public static final String REQUEST_ID = "X-Request-Id";

    private static final Logger log = LoggerFactory.getLogger(Problems.class);

    private final JsonMapper json;

    Problems(JsonMapper json) {
        this.json = json;
    }

    public void write(Refusal refusal, HttpServletResponse response) throws IOException {
        write(Problem.of(refusal), response);
    }

    public void write(Problem problem, HttpServletResponse response) throws IOException {
        response.resetBuffer();
        byte[] body = bodyOf(problem, response);
        response.getOutputStream().write(body);
    }

    /** Sets the answer's status and headers too. */
    public byte[] bodyOf(Problem problem, HttpServletResponse response) {
        byte[] body = json.writeValueAsBytes(describe(problem, response));
        response.setContentLength(body.length);
        return body;
    }

    public Problem describe(Problem problem, HttpServletResponse response) {
        response.setStatus(problem.status());
        response.setContentType(MediaType.APPLICATION_PROBLEM_JSON_VALUE);
        if ((problem.status() == 503 || problem.status() == 429) && !response.containsHeader(HttpHeaders.RETRY_AFTER)) {
            response.setHeader(HttpHeaders.RETRY_AFTER, "1");
        }
        return problem.about(response.getHeader(REQUEST_ID));
    }

    public Refusal unexpected(Throwable failure) {
        log.error("A request failed", failure);
        return Code.UNAVAILABLE.because("The request failed; the service's log has the cause");
    }
}
