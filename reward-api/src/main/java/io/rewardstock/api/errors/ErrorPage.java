package io.rewardstock.api.errors;

import io.rewardstock.domain.refusal.Code;
import io.rewardstock.domain.refusal.Refusal;
import io.rewardstock.domain.text.RequestId;
import jakarta.servlet.RequestDispatcher;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import org.springframework.boot.webmvc.error.ErrorController;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.RequestMapping;

/** For requests that the container or the firewall turned away before any controller saw them. */
@Controller
class ErrorPage implements ErrorController {
    private final Problems problems;

    ErrorPage(Problems problems) {
        this.problems = problems;
    }

    @RequestMapping("/error")
    void error(HttpServletRequest request, HttpServletResponse response) throws IOException {
        HttpStatus status = request.getAttribute(RequestDispatcher.ERROR_STATUS_CODE) instanceof Integer code
                ? HttpStatus.valueOf(code)
                : HttpStatus.NOT_FOUND;
        if (!response.isCommitted()) {
            // The container clears the headers of an answer that threw.
            response.setHeader(Problems.REQUEST_ID, (String) request.getAttribute(RequestId.NAME));
            problems.write(
                    status.is5xxServerError()
                            ? Problem.of(
                                    Code.UNAVAILABLE.because("The request failed; the service's log has the cause"))
                            : Problem.of(
                                    status,
                                    Refusal.invalid(
                                            "request", "has a method, path, header or body that cannot be read")),
                    response);
        }
    }
}
