package io.rewardstock.infra.postgres.connection;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import org.springframework.stereotype.Component;

/** This machine's clock, corrected to the database's, so that all nodes agree on deadlines without asking each time. */
@Component
public class DatabaseClock extends Clock {
    private volatile Duration offset = Duration.ZERO;

    /** The database read its clock between the two local times. The offset changes only if that contradicts it. */
    void observe(Instant askedAt, Instant databaseTime, Instant answeredAt) {
        if (databaseTime.isBefore(askedAt.plus(offset))) {
            offset = Duration.between(askedAt, databaseTime);
        } else if (databaseTime.isAfter(answeredAt.plus(offset))) {
            offset = Duration.between(answeredAt, databaseTime);
        }
    }

    @Override
    public Instant instant() {
        return Instant.now().plus(offset).truncatedTo(ChronoUnit.MICROS);
    }

    @Override
    public ZoneId getZone() {
        return ZoneOffset.UTC;
    }

    @Override
    public Clock withZone(ZoneId zone) {
        return InstantSource.offset(InstantSource.system(), offset).withZone(zone);
    }
}
