package io.rewardstock.api.errors;

import io.rewardstock.domain.port.Database;
import io.rewardstock.domain.refusal.Refusal;
import io.rewardstock.domain.refusal.RefusalException;
import io.rewardstock.domain.text.Texts;
import io.rewardstock.infra.json.BadInput;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import org.springframework.beans.TypeMismatchException;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.http.converter.HttpMessageNotReadableException;
import org.springframework.security.web.firewall.RequestRejectedException;
import org.springframework.web.ErrorResponse;
import org.springframework.web.HttpMediaTypeNotSupportedException;
import org.springframework.web.bind.MethodArgumentNotValidException;
import org.springframework.web.bind.MissingRequestHeaderException;
import org.springframework.web.bind.annotation.ExceptionHandler;
import org.springframework.web.bind.annotation.RestControllerAdvice;
import org.springframework.web.method.annotation.MethodArgumentTypeMismatchException;
import org.springframework.web.servlet.resource.NoResourceFoundException;
import org.springframework.web.util.DisconnectedClientHelper;
import tools.jackson.core.JacksonException;

/** Gives everything that Spring throws the service's own shape. */
@RestControllerAdvice
public class ErrorAdvice {
    private final Problems problems;
    private final Database database;

    ErrorAdvice(Problems problems, Database database) {
        this.problems = problems;
        this.database = database;
    }

    @ExceptionHandler
    void handle(Exception failure, HttpServletResponse response) throws Exception {
        if (!response.isCommitted()) {
            write(failure, response);
        } else if (!DisconnectedClientHelper.isClientDisconnectedException(failure)) {
            // The container then breaks the connection, so that half an answer cannot pass for a whole one.
            throw failure;
        }
    }

    public void write(Exception failure, HttpServletResponse response) throws IOException {
        if (failure instanceof ErrorResponse known) {
            known.getHeaders().forEach((name, values) -> response.setHeader(name, String.join(", ", values)));
        }
        problems.write(problem(failure), response);
    }

    private Problem problem(Exception failure) {
        if (failure instanceof MethodArgumentNotValidException invalid) {
            return Problem.of(BadInput.of(invalid.getFieldErrors().stream()
                    .map(error -> new Refusal.FieldError(
                            Texts.printable(error.getField()),
                            error.contains(TypeMismatchException.class)
                                    ? BadInput.expected(error.unwrap(TypeMismatchException.class)
                                            .getRequiredType())
                                    : String.valueOf(error.getDefaultMessage())))));
        }
        if (failure instanceof HttpMessageNotReadableException unreadable) {
            return Problem.of(
                    unreadable.getCause() instanceof JacksonException cause
                            ? BadInput.of(cause)
                            : Refusal.invalid("body", "is missing or incomplete"));
        }
        if (failure instanceof MethodArgumentTypeMismatchException mismatch) {
            return Problem.of(Refusal.invalid(mismatch.getName(), BadInput.expected(mismatch.getRequiredType())));
        }
        if (failure instanceof MissingRequestHeaderException missing) {
            return Problem.of(Refusal.invalid(missing.getHeaderName(), "is a required header"));
        }
        if (failure instanceof org.apache.tomcat.util.http.InvalidParameterException) {
            return Problem.of(Refusal.invalid("query", "is not validly encoded"));
        }
        // The firewall checks a parameter or a header only when it is first read.
        if (failure instanceof RequestRejectedException) {
            return Problem.of(
                    Refusal.invalid("request", "has a control character in a header or in a parameter's name"));
        }
        if (failure instanceof NoResourceFoundException) {
            return Problem.of(HttpStatus.NOT_FOUND, Refusal.invalid("path", "is not a route of this service"));
        }
        if (failure instanceof HttpMediaTypeNotSupportedException wrong) {
            return Problem.of(
                    HttpStatus.UNSUPPORTED_MEDIA_TYPE,
                    Refusal.invalid(
                            "Content-Type",
                            "must be "
                                    + wrong.getSupportedMediaTypes().stream()
                                            .findFirst()
                                            .orElse(MediaType.APPLICATION_JSON)
                                    + ", in a known charset"));
        }
        if (failure instanceof ErrorResponse known && known.getStatusCode().is4xxClientError()) {
            return Problem.of(
                    HttpStatus.valueOf(known.getStatusCode().value()),
                    Refusal.invalid(
                            "request", "cannot be served: " + known.getBody().getDetail()));
        }
        return Problem.of(
                failure instanceof RuntimeException thrown
                                && database.classify(thrown) instanceof RefusalException refused
                        ? refused.refusal()
                        : problems.unexpected(failure));
    }
}
