package io.rewardstock.api.access;

import io.rewardstock.api.errors.Problems;
import io.rewardstock.api.http.SafeHeaders;
import io.rewardstock.domain.refusal.Code;
import io.rewardstock.domain.refusal.RefusalException;
import jakarta.servlet.http.HttpServletRequest;
import org.springframework.boot.security.autoconfigure.actuate.web.servlet.EndpointRequest;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.annotation.Order;
import org.springframework.http.HttpHeaders;
import org.springframework.security.authentication.AuthenticationManagerResolver;
import org.springframework.security.authentication.BadCredentialsException;
import org.springframework.security.config.ObjectPostProcessor;
import org.springframework.security.config.annotation.web.builders.HttpSecurity;
import org.springframework.security.config.annotation.web.configurers.AbstractHttpConfigurer;
import org.springframework.security.config.observation.SecurityObservationSettings;
import org.springframework.security.oauth2.jwt.JwtException;
import org.springframework.security.web.AuthenticationEntryPoint;
import org.springframework.security.web.SecurityFilterChain;
import org.springframework.security.web.context.RequestAttributeSecurityContextRepository;
import org.springframework.security.web.header.HeaderWriterFilter;
import org.springframework.security.web.servlet.util.matcher.PathPatternRequestMatcher;
import org.springframework.security.web.util.matcher.AndRequestMatcher;
import org.springframework.security.web.util.matcher.NegatedRequestMatcher;
import org.springframework.security.web.util.matcher.OrRequestMatcher;

/**
 * Three filter chains: for the service's routes, for the backer's, and an open one for pages, health and the API's
 * description.
 */
@Configuration(proxyBeanMethods = false)
class AccessConfiguration {
    private final Problems problems;

    private final RequestGuard hostCheck;

    AccessConfiguration(Problems problems, HostCheck hosts) {
        this.hostCheck = hosts::admits;
        this.problems = problems;
    }

    /** Timing each filter costs more than the filters do. */
    @Bean
    SecurityObservationSettings securityObservations() {
        return SecurityObservationSettings.noObservations();
    }

    @Bean
    @Order(1)
    SecurityFilterChain serviceChain(HttpSecurity http, ServiceAuthentication authentication) {
        PathPatternRequestMatcher.Builder paths = PathPatternRequestMatcher.withDefaults();
        http.securityMatcher(new OrRequestMatcher(
                paths.matcher("/internal/**"),
                paths.matcher("/console/**"),
                EndpointRequest.toAnyEndpoint().excluding("health"),
                new AndRequestMatcher(
                        paths.matcher("/actuator/**"),
                        new NegatedRequestMatcher(paths.matcher("/actuator/health/**")))));
        http.addFilterAfter(authentication.asFilter(), HeaderWriterFilter.class);
        return stateless(
                http.anonymous(AbstractHttpConfigurer::disable).exceptionHandling(AbstractHttpConfigurer::disable));
    }

    @Bean
    @Order(2)
    SecurityFilterChain backerChain(HttpSecurity http, BackerSessions sessions) {
        AuthenticationManagerResolver<HttpServletRequest> managers = request -> presented -> {
            try {
                return sessions.authenticate(String.valueOf(presented.getCredentials()), request);
            } catch (JwtException | RefusalException failure) {
                throw new BadCredentialsException("The link was not accepted", failure);
            }
        };
        AuthenticationEntryPoint refuse = (request, response, failure) -> {
            if (failure.getCause() instanceof RefusalException undecided) {
                problems.write(undecided.refusal(), response);
            } else {
                response.setHeader(HttpHeaders.WWW_AUTHENTICATE, "Bearer");
                problems.write(Code.UNAUTHENTICATED.because("This link is not valid, or no longer is"), response);
            }
        };
        return stateless(http.securityMatcher("/api/**")
                .addFilterAfter(hostCheck.asFilter(), HeaderWriterFilter.class)
                .authorizeHttpRequests(requests -> requests.anyRequest().authenticated())
                .exceptionHandling(handling -> handling.authenticationEntryPoint(refuse))
                .oauth2ResourceServer(server -> server.bearerTokenResolver(Tokens::bearer)
                        .authenticationManagerResolver(managers)
                        .authenticationEntryPoint(refuse)));
    }

    @Bean
    @Order(3)
    SecurityFilterChain openChain(HttpSecurity http) {
        return stateless(http.addFilterAfter(hostCheck.asFilter(), HeaderWriterFilter.class)
                .addFilterAfter(new CrossSiteGuard(problems, false).asFilter(), HeaderWriterFilter.class));
    }

    /** Spring's CSRF tokens need a session or a readable cookie; {@link CrossSiteGuard} does that job with neither. */
    private static SecurityFilterChain stateless(HttpSecurity http) {
        return http.csrf(AbstractHttpConfigurer::disable)
                .sessionManagement(AbstractHttpConfigurer::disable)
                .securityContext(
                        context -> context.securityContextRepository(new RequestAttributeSecurityContextRepository()))
                .requestCache(AbstractHttpConfigurer::disable)
                .servletApi(AbstractHttpConfigurer::disable)
                .logout(AbstractHttpConfigurer::disable)
                .headers(headers -> headers.defaultsDisabled()
                        .addHeaderWriter(new SafeHeaders())
                        .addObjectPostProcessor(new ObjectPostProcessor<HeaderWriterFilter>() {
                            @Override
                            public <F extends HeaderWriterFilter> F postProcess(F filter) {
                                // Otherwise they are written as the filters unwind, while another thread writes the
                                // answer.
                                filter.setShouldWriteHeadersEagerly(true);
                                return filter;
                            }
                        }))
                .build();
    }
}
