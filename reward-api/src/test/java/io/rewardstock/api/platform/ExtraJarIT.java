package io.rewardstock.api.platform;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.nimbusds.jose.JOSEException;
import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.JWSHeader;
import com.nimbusds.jose.JWSObject;
import com.nimbusds.jose.Payload;
import com.nimbusds.jose.crypto.RSASSASigner;
import com.nimbusds.jose.jwk.JWKSet;
import com.nimbusds.jose.jwk.RSAKey;
import com.nimbusds.jose.jwk.gen.RSAKeyGenerator;
import io.rewardstock.api.RewardStockApplication;
import io.rewardstock.api.support.Api;
import io.rewardstock.api.support.Funding;
import io.rewardstock.api.support.LocalKafka;
import io.rewardstock.api.support.Programs;
import io.rewardstock.api.support.Servers;
import io.rewardstock.api.support.ServiceProcess;
import io.rewardstock.api.support.Shop;
import io.rewardstock.api.support.Slow;
import io.rewardstock.api.support.Topics;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.kafka.common.security.oauthbearer.OAuthBearerLoginCallbackHandler;
import org.apache.kafka.common.security.oauthbearer.OAuthBearerValidatorCallbackHandler;
import org.junit.jupiter.api.Test;
import org.springframework.core.io.ClassPathResource;

/** The tests' own class path has all of a broker's libraries, so only the packaged service shows what it lacks. */
@Slow
class ExtraJarIT {
    private static final String ALLOWED = "org.apache.kafka.sasl.oauthbearer.allowed.urls";
    /** Stands for a cloud's login library. It is only in the extra jar, and builds on the service's Kafka client. */
    public static class CloudLogin extends OAuthBearerLoginCallbackHandler {}

    @Test
    void aLoginFromAnExtraJarSignsInWithOauth() throws Exception {
        Path folder = Servers.folder();
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Programs.run(
                java, "-Djarmode=tools", "-jar", ServiceProcess.jar(), "extract", "--destination", folder + "/app");
        String login = CloudLogin.class.getName().replace('.', '/') + ".class";
        try (ZipOutputStream jar = new ZipOutputStream(Files.newOutputStream(
                Files.createDirectory(folder.resolve("extra")).resolve("login.jar")))) {
            jar.putNextEntry(new ZipEntry(login));
            jar.write(new ClassPathResource(login).getContentAsByteArray());
        }
        RSAKey key = new RSAKeyGenerator(2048).keyID("test").generate();
        String token = Files.writeString(folder.resolve("token"), signedBy(key))
                .toUri()
                .toString();
        String keys = Files.writeString(folder.resolve("keys"), new JWKSet(key).toString())
                .toUri()
                .toString();
        System.setProperty(ALLOWED, keys);
        int saslPort = Programs.freePort();
        String module = "org.apache.kafka.common.security.oauthbearer.OAuthBearerLoginModule required";
        List<String> settings = new ArrayList<>(Servers.newDatabase().settings());
        settings.addAll(List.of(
                "--reward.warm-up.enabled=false",
                "--spring.kafka.bootstrap-servers=127.0.0.1:" + saslPort,
                "--spring.kafka.security.protocol=SASL_PLAINTEXT",
                "--spring.kafka.properties.sasl.mechanism=OAUTHBEARER",
                "--spring.kafka.properties.sasl.jaas.config=" + module + ";",
                "--spring.kafka.properties.sasl.oauthbearer.token.endpoint.url=" + token,
                "--spring.kafka.properties.sasl.login.callback.handler.class=" + CloudLogin.class.getName()));

        try (LocalKafka broker = LocalKafka.withSasl(
                        saslPort,
                        "OAUTHBEARER",
                        "listener.name.sasl_plaintext.oauthbearer.sasl.jaas.config=" + module
                                + " unsecuredLoginStringClaim_sub=\"broker\";",
                        "listener.name.sasl_plaintext.oauthbearer.sasl.server.callback.handler.class="
                                + OAuthBearerValidatorCallbackHandler.class.getName(),
                        "sasl.oauthbearer.jwks.endpoint.url=" + keys,
                        "sasl.oauthbearer.expected.audience=kafka",
                        "sasl.oauthbearer.expected.issuer=cloud");
                Topics topics = new Topics(broker);
                ServiceProcess service = new ServiceProcess(
                                List.of(
                                        "-D" + ALLOWED + "=" + token,
                                        "-cp",
                                        folder + "/app/reward-stock.jar:" + folder + "/extra/*",
                                        RewardStockApplication.class.getName()),
                                settings)
                        .awaitListening()) {
            Shop shop = new Shop(service.api());
            Funding funding = shop.funding(shop.reward(1), 1).held();

            topics.report(Topics.PAID, funding);

            await().atMost(Duration.ofSeconds(60))
                    .untilAsserted(
                            () -> assertThat(funding.status()).as(service::log).isEqualTo("CONFIRMED"));
        }
    }

    private static String signedBy(RSAKey key) throws JOSEException {
        long now = Instant.now().getEpochSecond();
        JWSObject token = new JWSObject(
                new JWSHeader.Builder(JWSAlgorithm.RS256).keyID(key.getKeyID()).build(),
                new Payload(
                        Api.json("sub", "stock", "aud", "kafka", "iss", "cloud", "iat", now - 60, "exp", now + 3_600)));
        token.sign(new RSASSASigner(key));
        return token.serialize();
    }
}
