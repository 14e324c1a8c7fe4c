package io.rewardstock.api.controller;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Money has moved or someone is at a door, so a node that is nearly full still takes it. */
@Target(ElementType.METHOD)
@Retention(RetentionPolicy.RUNTIME)
@interface HighPriority {}
