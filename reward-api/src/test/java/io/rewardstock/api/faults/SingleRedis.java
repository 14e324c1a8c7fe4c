package io.rewardstock.api.faults;

import io.rewardstock.api.support.Programs;
import io.rewardstock.api.support.Servers;
import io.rewardstock.api.support.TcpProxy;
import io.rewardstock.infra.embedded.EmbeddedRedis;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

final class SingleRedis implements Redis {
    private final TcpProxy address = new TcpProxy();
    private final Path folder = Servers.folder();
    private EmbeddedRedis server;

    SingleRedis() throws IOException, InterruptedException {
        start();
    }

    @Override
    public List<String> settings() {
        return List.of("--spring.data.redis.url=redis://:" + Servers.REDIS_PASSWORD + "@127.0.0.1:" + address.port());
    }

    @Override
    public int port() {
        return server.port();
    }

    @Override
    public String ask(String command) throws IOException {
        return Redis.ask(port(), "AUTH " + Servers.REDIS_PASSWORD, command);
    }

    void whileStopped(Faults.Step meanwhile) throws Exception {
        address.pointAt(0);
        server.close();
        meanwhile.run();
        start();
    }

    void whileFrozen(Faults.Step meanwhile) throws Exception {
        long pid = pid();
        Programs.signal("STOP", pid);
        try {
            meanwhile.run();
        } finally {
            Programs.signal("CONT", pid);
        }
    }

    private void start() throws IOException, InterruptedException {
        server = Servers.stoppedAtExit(new EmbeddedRedis(folder, true, Servers.REDIS_PASSWORD));
        address.pointAt(server.port());
    }

    @Override
    public void close() throws IOException {
        server.close();
        address.close();
    }
}
