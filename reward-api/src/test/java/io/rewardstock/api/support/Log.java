package io.rewardstock.api.support;

import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.core.AppenderBase;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.slf4j.LoggerFactory;

/** What the nodes in this JVM log while it is open. A line says if it carries a stack trace or a request's id. */
public final class Log extends AppenderBase<ILoggingEvent> implements AutoCloseable {
    private final ch.qos.logback.classic.Logger root = (ch.qos.logback.classic.Logger) LoggerFactory.getLogger("ROOT");
    private final List<String> lines = new CopyOnWriteArrayList<>();

    public Log() {
        start();
        root.addAppender(this);
    }

    public List<String> lines() {
        return lines;
    }

    @Override
    protected void append(ILoggingEvent event) {
        String requestId = event.getMDCPropertyMap().get("requestId");
        lines.add(event.getFormattedMessage()
                + (requestId == null ? "" : " [" + requestId + "]")
                + (event.getThrowableProxy() == null ? "" : " [stack trace]"));
    }

    @Override
    public void close() {
        root.detachAppender(this);
    }
}
