package io.rewardstock.api.http;

import jakarta.servlet.ServletException;
import jakarta.servlet.ServletRequest;
import java.io.IOException;
import java.nio.ByteBuffer;
import org.apache.catalina.connector.Connector;
import org.apache.catalina.connector.Request;
import org.apache.catalina.connector.Response;
import org.apache.catalina.core.StandardContext;
import org.apache.catalina.valves.ValveBase;
import org.apache.coyote.ActionCode;
import org.apache.coyote.http11.Http11NioProtocol;
import org.springframework.boot.tomcat.servlet.TomcatServletWebServerFactory;
import org.springframework.boot.web.server.WebServerFactoryCustomizer;
import org.springframework.stereotype.Component;

/** What the service needs of Tomcat's connections, and the servlet API does not offer. */
@Component
public class TomcatConnections implements WebServerFactoryCustomizer<TomcatServletWebServerFactory> {
    private static final String CONNECTION = TomcatConnections.class.getName();

    @Override
    public void customize(TomcatServletWebServerFactory tomcat) {
        tomcat.setProtocol(Protocol.class.getName());
        tomcat.addConnectorCustomizers(TomcatConnections::shrinkBuffers);
        tomcat.addEngineValves(new RequestIds());
        tomcat.addContextValves(valve());
    }

    /** Tomcat would give each open request 24 KiB for its answer. One that is large asks for more. */
    public static final class Protocol extends Http11NioProtocol {
        @Override
        public int getDesiredBufferSize() {
            return 2048;
        }
    }

    /** Tomcat gives every open connection two buffers of 8 KiB. Requests and answers here are a few hundred bytes. */
    public static void shrinkBuffers(Connector connector) {
        connector.setProperty("socket.appReadBufSize", "2048");
        connector.setProperty("socket.appWriteBufSize", "4096");
    }

    public static ValveBase valve() {
        return new ValveBase(true) {
            @Override
            public void invoke(Request request, Response response) throws IOException, ServletException {
                request.setAttribute(CONNECTION, request);
                getNext().invoke(request, response);
            }
        };
    }

    /** Those that wait with no thread. */
    static long openRequests(ServletRequest request) {
        return ((StandardContext) ((Request) request.getAttribute(CONNECTION)).getContext()).getInProgressAsyncCount();
    }

    /** The bytes of the body that came with the headers. The servlet API says only whether there are any. */
    static int bytesAtHand(ServletRequest request) {
        org.apache.coyote.Request connection = ((Request) request.getAttribute(CONNECTION)).getCoyoteRequest();
        connection.action(ActionCode.AVAILABLE, false);
        return connection.getAvailable();
    }

    /** The servlet API ends the request with the last byte of its answer, which resets a caller who is still sending. */
    static void answerAndReadOn(ServletRequest request, byte[] body) throws IOException {
        org.apache.coyote.Response connection =
                ((Request) request.getAttribute(CONNECTION)).getResponse().getCoyoteResponse();
        connection.doWrite(ByteBuffer.wrap(body));
        connection.action(ActionCode.CLIENT_FLUSH, null);
    }

    /** Otherwise Tomcat would spend a thread on waiting for the rest of the body. */
    static void closeAfterAnswer(ServletRequest request) {
        act(request, ActionCode.DISABLE_SWALLOW_INPUT);
    }

    /** Breaks the connection, so that half an answer cannot pass for a whole one. */
    public static void breakOff(ServletRequest request) {
        act(request, ActionCode.CLOSE_NOW);
    }

    private static void act(ServletRequest request, ActionCode action) {
        if (request.getAttribute(CONNECTION) instanceof Request own) {
            own.getCoyoteRequest().action(action, null);
        }
    }
}
