package io.rewardstock.infra.settings;

import static java.util.stream.Collectors.joining;

import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.springframework.core.env.Environment;

/** Chooses the lock and how many commands share a transaction. Its pool is set in the profile's own settings file. */
public enum Profile {
    BASELINE,
    HIKARICP,
    REDIS,
    BATCHED;

    public static Profile of(Environment environment) {
        List<Profile> active = Stream.of(values())
                .filter(profile -> environment.matchesProfiles(profile.label()))
                .toList();
        if (active.size() > 1) {
            throw new CannotStartException("spring.profiles.active names "
                    + active.stream().map(Profile::label).collect(joining(" and ")) + "; choose one.");
        }
        return active.isEmpty() ? BATCHED : active.get(0);
    }

    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** A batch waits only briefly for a row, since everyone else waits behind it; it is then split and tried again. */
    public Duration rowLockWait() {
        return this == BATCHED ? Duration.ofMillis(200) : Duration.ofSeconds(3);
    }
}
