package io.rewardstock.api.fastpath;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** A route that a nearly full node still accepts, because money has moved or someone is waiting at an entrance. */
@Target(ElementType.METHOD)
@Retention(RetentionPolicy.RUNTIME)
@interface HighPriority {}
