package io.rewardstock.domain.reservation;

import java.time.Instant;

/** One step of one reservation. Counters, seats, rooms and the event all follow from after minus before. */
public record Transition(EventType type, Reservation before, Reservation after, Instant at) {}
