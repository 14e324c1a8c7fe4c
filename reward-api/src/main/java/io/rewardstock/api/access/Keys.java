package io.rewardstock.api.access;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.stream.Collectors.toMap;

import io.rewardstock.domain.access.Actor;
import io.rewardstock.domain.access.ProjectScope;
import io.rewardstock.infra.health.JobRunner;
import io.rewardstock.infra.postgres.access.StoredKeys;
import io.rewardstock.infra.settings.Scope;
import io.rewardstock.infra.settings.Settings;
import jakarta.servlet.http.HttpServletRequest;
import java.security.MessageDigest;
import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.security.core.token.Sha512DigestUtils;
import org.springframework.security.crypto.keygen.Base64StringKeyGenerator;
import org.springframework.stereotype.Component;

/** The service token, the keys in the settings, and those made at run time. Checking one takes no query: every node keeps them all. */
@Component
public class Keys {
    private static final String PREFIX = "rsk_";
    private static final long LONGEST_WAIT_MILLIS = 1_500;

    /** The digest is how a console session names the token that opened it. */
    record Entry(String digest, Key key, @Nullable Instant expiresAt) {}

    @SuppressWarnings("ArrayRecordComponent") // It is never compared or handed out.
    private record Configured(byte[] token, Entry entry) {}

    private final List<Configured> configured = new ArrayList<>();
    private final String ownToken = UUID.randomUUID().toString();
    private final StoredKeys stored;
    private final Tokens tokens;
    private final JobRunner tasks;
    private final Clock clock;
    private String stamp = "";
    private volatile Map<String, Entry> byDigest = Map.of();
    private volatile Map<String, Entry> byId = Map.of();
    private volatile CompletableFuture<Boolean> nextRefresh = new CompletableFuture<>();

    Keys(Settings settings, StoredKeys stored, Tokens tokens, JobRunner tasks, Clock clock) {
        this.tokens = tokens;
        this.stored = stored;
        this.tasks = tasks;
        this.clock = clock;
        if (settings.serviceToken() != null) {
            add(settings.serviceToken(), Key.SERVICE);
        }
        settings.keys()
                .forEach((name, key) -> add(key.token(), key(name, key.projects(), key.scopes(), digest(key.token()))));
        add(ownToken, new Key(Actor.SYSTEM, Set.of(Scope.SELL), null));
        refresh();
    }

    /** For the calls that the node makes to itself while it warms up. It never leaves the process. */
    public String ownToken() {
        return ownToken;
    }

    static String newToken() {
        return PREFIX + new Base64StringKeyGenerator(Base64.getUrlEncoder().withoutPadding(), 32).generateKey();
    }

    static String digest(String token) {
        return Sha512DigestUtils.shaHex(token);
    }

    /** Every token of the settings is compared, in a time that depends only on the length of the one presented. */
    Optional<Entry> withToken(String token) {
        byte[] presented = token.getBytes(UTF_8);
        Entry found = null;
        for (Configured each : configured) {
            found = MessageDigest.isEqual(presented, each.token()) ? each.entry() : found;
        }
        return found != null ? Optional.of(found) : made(digest(token));
    }

    Optional<Key> withDigest(@Nullable String digest) {
        return configured.stream()
                .map(Configured::entry)
                .filter(entry -> entry.digest().equals(digest))
                .findFirst()
                .or(() -> made(String.valueOf(digest)))
                .map(Entry::key);
    }

    boolean configures(String name) {
        return new Actor(name.toLowerCase(Locale.ROOT)).builtIn()
                || configured.stream()
                        .anyMatch(each -> each.entry().key().actor().name().equalsIgnoreCase(name));
    }

    /** Whether it could be a key that another node has only just made. */
    boolean mayBeJustCreated(String token) {
        return token.startsWith(PREFIX) && withToken(token).isEmpty();
    }

    /** However many wait for it, they cost no query of their own. */
    CompletableFuture<Boolean> afterNextRefresh() {
        return nextRefresh.copy().completeOnTimeout(true, LONGEST_WAIT_MILLIS, MILLISECONDS);
    }

    @Scheduled(fixedDelay = 250)
    void refreshRegularly() {
        tasks.run("keys", this::refresh);
    }

    final synchronized void refresh() {
        CompletableFuture<Boolean> waiting = nextRefresh;
        nextRefresh = new CompletableFuture<>();
        String now = stored.stamp();
        if (!now.equals(stamp)) {
            byDigest = stored.all().stream()
                    .collect(toMap(
                            StoredKeys.StoredKey::digest,
                            key -> new Entry(
                                    key.digest(),
                                    key(key.name(), key.projectIds(), key.scopes(), key.digest()),
                                    key.expiresAt())));
            byId = Stream.concat(configured.stream().map(Configured::entry), byDigest.values().stream())
                    .filter(entry -> entry.key().id() != null)
                    .collect(toMap(entry -> entry.key().id(), entry -> entry));
            stamp = now;
        }
        waiting.complete(true);
    }

    /** Of the key that made a link. One that is not bound, or not known, has no share. */
    ProjectScope scopeOf(@Nullable String linkId) {
        Entry entry = linkId == null ? null : byId.get(linkId);
        return entry == null ? ProjectScope.ALL : entry.key().actor().scope();
    }

    /** Whether the key is neither revoked nor expired. */
    boolean isValid(String id) {
        return unexpired(byId.get(id)).isPresent();
    }

    /** For an answer that takes long: whether the key that this request came with is still valid. */
    public BooleanSupplier validityOf(HttpServletRequest request) {
        String id = ((Key) request.getAttribute(RequestGuard.KEY)).id();
        return () -> id == null || isValid(id);
    }

    private Optional<Entry> made(String digest) {
        return unexpired(byDigest.get(digest));
    }

    private Optional<Entry> unexpired(@Nullable Entry found) {
        return Optional.ofNullable(found)
                .filter(entry -> entry.expiresAt() == null || clock.instant().isBefore(entry.expiresAt()));
    }

    private Key key(String name, @Nullable Collection<UUID> projectIds, Collection<Scope> scopes, String digest) {
        return new Key(new Actor(name, ProjectScope.of(projectIds)), Set.copyOf(scopes), tokens.fingerprint(digest));
    }

    private void add(String token, Key key) {
        configured.add(new Configured(token.getBytes(UTF_8), new Entry(digest(token), key, null)));
    }
}
