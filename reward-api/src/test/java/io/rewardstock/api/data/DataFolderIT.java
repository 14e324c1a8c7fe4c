package io.rewardstock.api.data;

import static org.assertj.core.api.Assertions.assertThat;

import io.rewardstock.api.support.Funding;
import io.rewardstock.api.support.Programs;
import io.rewardstock.api.support.Servers;
import io.rewardstock.api.support.ServiceProcess;
import io.rewardstock.api.support.Shop;
import io.rewardstock.api.support.Slow;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;

/** The fixture is the embedded PostgreSQL's folder as release 1.2 left it on Linux, with a hall of four seats and a pledge of two. */
@Slow
class DataFolderIT {
    @Test
    void itOpensGetsAPasswordAndSellsOn() throws Exception {
        Programs.requireThat(System.getProperty("os.name").equals("Linux"), "The folder was made on Linux");
        Path folder = Servers.folder();
        Programs.run(
                "tar",
                "--no-same-owner",
                "-xf",
                "src/test/resources/released/1.2.0/data-folder.tar.xz",
                "-C",
                folder.toString());

        try (ServiceProcess service = new ServiceProcess(List.of("--reward.data-dir=" + folder)).awaitListening()) {
            Shop shop = new Shop(service.api(), id(0));
            Funding pledge = new Funding(service.api(), id(2), id(3), List.of());
            assertThat(pledge.confirm(18_000).ok().seats()).containsExactly("A-1", "A-2");
            shop.funding(id(1), 2).held();
            pledge.restore().ok();
            assertThat(shop.seatStatuses(id(1))).containsExactly("FREE", "FREE", "HELD", "HELD");
            shop.audit();
            assertThat(service.log()).doesNotContain("Embedded Redis");
        }
        assertThat(folder.resolve("postgres.password")).isNotEmptyFile();
    }

    private static UUID id(int number) {
        return UUID.fromString("00000000-0000-4000-8000-%012d".formatted(number));
    }
}
