package io.rewardstock.api.support;

import io.rewardstock.infra.embedded.EmbeddedDatabase;
import java.nio.file.Path;
import java.util.concurrent.CountDownLatch;

/** For the benchmark: PostgreSQL alone, in a folder. With two more arguments it is a standby, copied from one port and following the other. */
public final class BenchPostgres {
    private BenchPostgres() {}

    public static void main(String[] args) throws Exception {
        Path home = Path.of(args[0]);
        EmbeddedDatabase server = Servers.stoppedAtExit(
                args.length == 1
                        ? TestPostgres.start(home)
                        : Standby.of(Integer.parseInt(args[1]), Integer.parseInt(args[2]), home));
        System.out.println("Ready on " + Standby.portOf(server));
        new CountDownLatch(1).await();
    }
}
