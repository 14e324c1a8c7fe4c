package io.rewardstock.api.access;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.rewardstock.api.support.Cluster;
import io.rewardstock.infra.settings.CannotStartException;
import io.rewardstock.infra.settings.Profile;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.beans.factory.support.DefaultListableBeanFactory;
import org.springframework.mock.env.MockEnvironment;

class ExposureTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        /internal/reservations | rebound.example:18083      | 403
        /internal/reservations/00000000-0000-4000-8000-000000000000/turn | rebound.example | 403
        /api/campaign          | 127.0.0.1.rebound.example  | 403
        /actuator/health       | localhost.rebound.example  | 403
        /internal/reservations | LOCALHOST:18083            | 200
        /internal/reservations | shop.localhost             | 200
        /internal/reservations | 127.8.9.1                  | 200
        /internal/reservations | [::1]:18083                | 200
        /internal/reservations | host.docker.internal:18083 | 200
        /internal/reservations |                            | 200
        """)
    void withNoTokenOnlyThisMachinesOwnNamesAreServed(String path, String host, int status) throws IOException {
        try (Socket socket = new Socket(
                InetAddress.getLoopbackAddress(),
                Cluster.shared().node(Profile.BATCHED).api().port())) {
            socket.getOutputStream()
                    .write(("GET " + path + " HTTP/1.0\r\n" + (host == null ? "" : "Host: " + host + "\r\n") + "\r\n")
                            .getBytes(UTF_8));
            assertThat(new String(socket.getInputStream().readNBytes(12), UTF_8))
                    .isEqualTo("HTTP/1.1 " + status);
        }
    }

    /** The check runs before any server starts, so these open no port. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        reward.data-dir=/data reward.service-token=short                 | reward.service-token must have at least 16 characters
        reward.data-dir=/data reward.keys.a.token=short reward.keys.a.scopes=read | reward.keys.a.token must have at least 16 characters
        reward.service-token=sixteen-letters!                            | Set spring.datasource.url
        reward.trust-network=true                                        | Set spring.datasource.url
        reward.data-dir=/data                                            | Set reward.service-token
        """)
    void onTheNetworkAStartThatIsNotSafeSaysWhatToSet(String settings, String sentence) {
        assertThatThrownBy(() -> check("server.address=0.0.0.0 " + settings))
                .isInstanceOf(CannotStartException.class)
                .hasMessageContaining(sentence);
        assertThatCode(() -> check("server.address=127.0.0.1 " + settings)).doesNotThrowAnyException();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            keys.a.token=hush                                                      | reward.keys.a.scopes
            keys.a.token=hush                                                      | metrics, read, sell, override, manage, redeem
            keys.a.scopes=read                                                     | reward.keys.a.token
            keys.kafka.token=hush keys.kafka.scopes=read                           | reward.keys.kafka needs another name
            keys.a.token=hush keys.a.scopes=read service-token=hush                | is also another key
            keys.a.token=hush keys.a.scopes=read demo=true                         | reward.demo
            webhooks.a.url=http://127.0.0.1/ webhooks.a.secret=hush                | reward.webhooks.a.secret
            webhooks.a.url=http://me:hush@127.0.0.1/ webhooks.a.secret=whsec_AAAA  | reward.webhooks.a.url
            kafka.topics.events=funding-refund                                     | twice
            """)
    void aBadSettingIsNamedAndNoSecretIsShown(String settings, String message) {
        assertThatThrownBy(() -> check("reward." + settings.replace(" ", " reward.")))
                .rootCause()
                .hasMessageContaining(message)
                .hasMessageNotContaining("hush");
    }

    @Test
    void aLongTokenAndADatabaseAreEnough() {
        assertThatCode(
                        () -> check(
                                "server.address=0.0.0.0 reward.service-token=sixteen-letters! spring.datasource.url=jdbc:postgresql:reward"))
                .doesNotThrowAnyException();
    }

    private static void check(String settings) {
        MockEnvironment environment = new MockEnvironment();
        Stream.of(settings.split(" +"))
                .map(each -> each.split("=", 2))
                .forEach(pair -> environment.setProperty(pair[0], pair[1]));
        DefaultListableBeanFactory beans = new DefaultListableBeanFactory();
        beans.registerSingleton("environment", environment);
        new ExposureCheck().postProcessBeanFactory(beans);
    }
}
