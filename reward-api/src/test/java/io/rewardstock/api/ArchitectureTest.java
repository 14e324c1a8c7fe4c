package io.rewardstock.api;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaMethod;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import io.rewardstock.api.access.RequiresScope;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.core.annotation.AnnotatedElementUtils;
import org.springframework.web.bind.annotation.RequestMapping;

class ArchitectureTest {
    private static final JavaClasses SOURCE = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .withImportOption(location -> !location.contains("-tests.jar"))
            .importPackages("io.rewardstock");

    @Test
    void theDomainKnowsNoSqlNoNetworkAndNoFiles() {
        noClasses()
                .that()
                .resideInAPackage("io.rewardstock.domain..")
                .should()
                .dependOnClassesThat()
                .resideOutsideOfPackages(
                        "io.rewardstock.domain..",
                        "",
                        "java.lang..",
                        "java.util..",
                        "java.time..",
                        "java.math",
                        "java.nio.charset",
                        "jakarta.persistence",
                        "com.fasterxml.jackson.annotation",
                        "org.springframework.transaction.annotation",
                        "org.jspecify..",
                        "org.slf4j")
                .check(SOURCE);
    }

    @Test
    void packagesHaveNoCycles() {
        slices().matching("io.rewardstock.(**)").should().beFreeOfCycles().check(SOURCE);
    }

    @Test
    void theRulesAreGivenTheTime() {
        noClasses()
                .that()
                .resideInAPackage("io.rewardstock.domain..")
                .should()
                .callMethod(Instant.class, "now")
                .check(SOURCE);
    }

    /** A layer may use those to its left. Within one, only cycles are barred. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            domain | refusal text > access > reservation seat project reward pool > billing > catalog waitingroom > stock > cart > rule > command > port > query loading > execution > queue job relay
            infra  | settings health json > embedded metrics postgres > redis rabbitmq kafka relay > wiring
            api    | errors > http > input > access web > reservation reward pool project seat waitingroom webhook report > backer console fastpath demo description
            """)
    void packagesPointOneWay(String module, String order) {
        List<String> above = new ArrayList<>();
        List<String> layers = List.of(order.split(" > "));
        for (int i = 0; i < layers.size() - 1; i++) {
            above.add(layers.get(i));
            noClasses()
                    .that()
                    .resideInAnyPackage(packages(module, above))
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(packages(module, layers.subList(i + 1, layers.size())))
                    .check(SOURCE);
        }
        classes()
                .that()
                .resideInAPackage("io.rewardstock." + module + ".*..")
                .should()
                .resideInAnyPackage(packages(module, layers))
                .because("a new package takes its place in the order")
                .check(SOURCE);
    }

    @Test
    void everyGuardedRouteDeclaresItsScope() {
        assertThat(SOURCE.stream()
                        .flatMap(type -> type.getMethods().stream())
                        .filter(method -> method.isMetaAnnotatedWith(RequestMapping.class))
                        .map(JavaMethod::reflect))
                .hasSizeGreaterThan(50)
                .filteredOn(route -> Stream.of(route.getDeclaringClass(), route)
                        .flatMap(part -> Stream.ofNullable(
                                AnnotatedElementUtils.findMergedAnnotation(part, RequestMapping.class)))
                        .flatMap(mapping -> Stream.of(mapping.path()))
                        .collect(joining())
                        .matches("/(internal|console).*"))
                .allMatch(route -> route.isAnnotationPresent(RequiresScope.class));
    }

    @Test
    void theApiSpeaksToNoServerItself() {
        noClasses()
                .that()
                .resideInAPackage("io.rewardstock.api..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(
                        "org.apache.kafka..",
                        "org.apache.hc..",
                        "org.redisson..",
                        "org.springframework.amqp..",
                        "org.springframework.jdbc..",
                        "jakarta.persistence..")
                .check(SOURCE);
    }

    private static String[] packages(String module, List<String> layers) {
        return Stream.of(String.join(" ", layers).split(" "))
                .map(name -> "io.rewardstock." + module + "." + name + "..")
                .toArray(String[]::new);
    }
}
