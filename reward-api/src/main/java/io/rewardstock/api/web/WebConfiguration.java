package io.rewardstock.api.web;

import io.micrometer.tracing.exporter.SpanExportingPredicate;
import io.rewardstock.api.http.OpenRequestLimit;
import io.rewardstock.api.http.ReplyWriter;
import io.rewardstock.api.input.RouteInput;
import java.util.List;
import java.util.Locale;
import org.apache.catalina.Context;
import org.hibernate.validator.messageinterpolation.ParameterMessageInterpolator;
import org.springframework.beans.factory.config.BeanPostProcessor;
import org.springframework.boot.validation.autoconfigure.ValidationConfigurationCustomizer;
import org.springframework.boot.web.servlet.FilterRegistrationBean;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.Ordered;
import org.springframework.web.filter.ServerHttpObservationFilter;
import org.springframework.web.method.support.HandlerMethodReturnValueHandler;
import org.springframework.web.servlet.LocaleResolver;
import org.springframework.web.servlet.config.annotation.InterceptorRegistry;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;
import org.springframework.web.servlet.i18n.FixedLocaleResolver;

@Configuration(proxyBeanMethods = false)
class WebConfiguration implements WebMvcConfigurer {
    private final ReplyWriter replies;

    private final OpenRequestLimit capacity;

    WebConfiguration(ReplyWriter replies, OpenRequestLimit capacity) {
        this.capacity = capacity;
        this.replies = replies;
    }

    /** Messages are in English whatever the caller's or the machine's language. */
    @Bean
    LocaleResolver localeResolver() {
        return new FixedLocaleResolver(Locale.ENGLISH);
    }

    @Bean
    static ValidationConfigurationCustomizer englishMessages() {
        return configuration -> configuration.messageInterpolator(new ParameterMessageInterpolator() {
            @Override
            public String interpolate(String message, Context context) {
                return interpolate(message, context, Locale.ENGLISH);
            }
        });
    }

    @Override
    public void addReturnValueHandlers(List<HandlerMethodReturnValueHandler> handlers) {
        handlers.add(replies);
    }

    @Override
    public void addInterceptors(InterceptorRegistry registry) {
        registry.addInterceptor(capacity).addPathPatterns("/internal/**", "/api/**");
        registry.addInterceptor(RouteInput.interceptor()).addPathPatterns("/internal/**", "/console/**", "/api/**");
    }

    /** The background jobs run many times a second, and would bury the requests. */
    @Bean
    SpanExportingPredicate noSpansOfJobs() {
        return span -> !span.getName().startsWith("task ");
    }

    /** Moves Spring's observation filter behind the filters that answer a request themselves or suspend it. */
    @Bean
    static BeanPostProcessor observeLater() {
        return new BeanPostProcessor() {
            @Override
            public Object postProcessBeforeInitialization(Object bean, String name) {
                if (bean instanceof FilterRegistrationBean<?> registration
                        && registration.getFilter() instanceof ServerHttpObservationFilter) {
                    registration.setOrder(Ordered.HIGHEST_PRECEDENCE + 10);
                }
                return bean;
            }
        };
    }
}
