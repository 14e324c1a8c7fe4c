package io.rewardstock.api.web;

import org.apache.catalina.connector.Connector;
import org.springframework.boot.tomcat.TomcatConnectorCustomizer;
import org.springframework.stereotype.Component;

/** Tomcat gives every open connection two buffers of 8 KiB. Requests and answers here are a few hundred bytes. */
@Component
class ConnectionMemory implements TomcatConnectorCustomizer {
    @Override
    public void customize(Connector connector) {
        connector.setProperty("socket.appReadBufSize", "2048");
        connector.setProperty("socket.appWriteBufSize", "4096");
    }
}
