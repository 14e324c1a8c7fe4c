package io.rewardstock.api.report;

import io.rewardstock.api.access.Keys;
import io.rewardstock.api.errors.Problems;
import io.rewardstock.api.http.TomcatConnections;
import io.rewardstock.domain.access.ProjectScope;
import io.rewardstock.domain.query.ReadExecutor;
import io.rewardstock.domain.refusal.Code;
import io.rewardstock.domain.refusal.Outcome;
import io.rewardstock.domain.refusal.Refusal;
import jakarta.servlet.AsyncContext;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.springframework.beans.factory.annotation.Qualifier;
import org.springframework.http.HttpHeaders;
import org.springframework.stereotype.Component;

/** Sends a long CSV file so that one that breaks off cannot pass for a whole one. */
@Component
class CsvSender {
    private static final Duration DEADLINE = Duration.ofMinutes(10);

    interface Rows {
        void writeTo(OutputStream out) throws IOException;
    }

    private final ReadExecutor bulkhead;
    private final Keys keys;
    private final Problems problems;

    CsvSender(@Qualifier("exportBulkhead") ReadExecutor bulkhead, Keys keys, Problems problems) {
        this.keys = keys;
        this.bulkhead = bulkhead;
        this.problems = problems;
    }

    @SuppressWarnings("FutureReturnValueIgnored") // The bulkhead's answer never fails.
    void send(ProjectScope scope, String fileName, HttpServletRequest request, Rows rows) {
        // HTTP/1.0, which nginx speaks to its upstream by default, ends a body only by its length or by hanging up.
        boolean needsLength = request.getProtocol().equals("HTTP/1.0");
        BooleanSupplier keyIsValid = keys.validityOf(request);
        AsyncContext exchange = request.startAsync();
        exchange.setTimeout(0);
        HttpServletResponse response = (HttpServletResponse) exchange.getResponse();
        bulkhead.submit(scope, () -> write(fileName, rows, needsLength, keyIsValid, response))
                .thenAccept(outcome -> end(exchange, outcome.refused()));
    }

    private static Outcome<Boolean> write(
            String fileName, Rows rows, boolean needsLength, BooleanSupplier keyIsValid, HttpServletResponse response) {
        response.setContentType("text/csv;charset=UTF-8");
        response.setHeader(HttpHeaders.CONTENT_DISPOSITION, "attachment; filename=\"" + fileName + "\"");
        try {
            OutputStream out = new WhileAllowed(response.getOutputStream(), keyIsValid);
            if (needsLength) {
                spool(rows, out, response);
            } else {
                rows.writeTo(out);
            }
            return Outcome.of(true);
        } catch (IOException | UncheckedIOException failure) {
            return Code.UNAVAILABLE.outcome("The export could not be written: " + failure.getMessage());
        }
    }

    private static void spool(Rows rows, OutputStream out, HttpServletResponse response) throws IOException {
        Path file = Files.createTempFile("reward-export-", ".csv");
        try (SeekableByteChannel spool = Files.newByteChannel(
                file, StandardOpenOption.READ, StandardOpenOption.WRITE, StandardOpenOption.DELETE_ON_CLOSE)) {
            rows.writeTo(Channels.newOutputStream(spool));
            response.setContentLengthLong(spool.size());
            Channels.newInputStream(spool.position(0)).transferTo(out);
        }
    }

    private void end(AsyncContext exchange, Optional<Refusal> refusal) {
        try {
            HttpServletResponse response = (HttpServletResponse) exchange.getResponse();
            if (refusal.isPresent() && response.isCommitted()) {
                TomcatConnections.breakOff(exchange.getRequest());
            } else if (refusal.isPresent()) {
                response.setHeader(HttpHeaders.CONTENT_DISPOSITION, "inline");
                problems.write(refusal.get(), response);
            }
            exchange.complete();
        } catch (IOException | IllegalStateException gone) {
            // The caller has left, and the container has ended the request.
        }
    }

    private static final class WhileAllowed extends FilterOutputStream {
        private final long endsAtNanos = System.nanoTime() + DEADLINE.toNanos();

        private final BooleanSupplier keyIsValid;

        WhileAllowed(OutputStream out, BooleanSupplier keyIsValid) {
            super(out);
            this.keyIsValid = keyIsValid;
        }

        @Override
        public void write(byte[] bytes, int offset, int length) throws IOException {
            if (System.nanoTime() - endsAtNanos > 0) {
                throw new IOException("it took over " + DEADLINE.toMinutes() + " minutes");
            }
            if (!keyIsValid.getAsBoolean()) {
                throw new IOException("its key was revoked or has expired");
            }
            out.write(bytes, offset, length);
        }
    }
}
