package io.rewardstock.api.fastpath;

import io.rewardstock.api.http.RequestIds;
import io.rewardstock.api.http.TomcatConnections;
import jakarta.servlet.DispatcherType;
import jakarta.servlet.Filter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.catalina.Context;
import org.apache.catalina.LifecycleException;
import org.apache.catalina.connector.Connector;
import org.apache.catalina.core.StandardContext;
import org.apache.catalina.servlets.DefaultServlet;
import org.apache.catalina.startup.Tomcat;
import org.apache.tomcat.util.descriptor.web.FilterDef;
import org.apache.tomcat.util.descriptor.web.FilterMap;
import org.springframework.util.FileSystemUtils;

/** A Tomcat on a free loopback port, with only the given filters. */
final class WarmUpServer implements AutoCloseable {
    private final Tomcat tomcat = new Tomcat();
    private final Path folder = Files.createTempDirectory("reward-warm-up-");

    WarmUpServer(List<Filter> filters) throws IOException, LifecycleException {
        tomcat.setSilent(true);
        tomcat.setBaseDir(folder.toString());
        Connector connector = new Connector(new TomcatConnections.Protocol());
        connector.setPort(0);
        tomcat.setConnector(connector);
        connector.setProperty("address", "127.0.0.1");
        connector.setProperty("maxThreads", "16");
        connector.setProperty("maxKeepAliveRequests", "-1");
        TomcatConnections.shrinkBuffers(connector);
        StandardContext context = (StandardContext) tomcat.addContext("", null);
        // These look for what a web application leaves behind, and this one has no classes of its own.
        context.setClearReferencesThreadLocals(false);
        context.setClearReferencesRmiTargets(false);
        context.setParentClassLoader(WarmUpServer.class.getClassLoader());
        tomcat.getEngine().getPipeline().addValve(new RequestIds());
        context.getPipeline().addValve(TomcatConnections.valve());
        Tomcat.addServlet(context, "none", new DefaultServlet()).setAsyncSupported(true);
        context.addServletMapping("/", "none");
        filters.forEach(filter -> add(context, filter));
        tomcat.start();
    }

    int port() {
        return tomcat.getConnector().getLocalPort();
    }

    private static void add(Context context, Filter filter) {
        FilterDef definition = new FilterDef();
        definition.setFilterName(filter.getClass().getName());
        definition.setFilter(filter);
        definition.setAsyncSupported("true");
        context.addFilterDef(definition);
        FilterMap mapping = new FilterMap();
        mapping.setFilterName(definition.getFilterName());
        mapping.addURLPattern("/*");
        mapping.setDispatcher(DispatcherType.REQUEST.name());
        mapping.setDispatcher(DispatcherType.ASYNC.name());
        context.addFilterMap(mapping);
    }

    @Override
    public void close() throws IOException, LifecycleException {
        tomcat.stop();
        tomcat.destroy();
        FileSystemUtils.deleteRecursively(folder);
    }
}
