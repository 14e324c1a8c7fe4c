package io.rewardstock.api;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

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
            domain | refusal text > reservation seat project reward pool > catalog waitingroom > stock > cart > rule > command > query execution > job relay
            infra  | settings health json > embedded metrics postgres > redis rabbitmq kafka relay > wiring
            api    | errors > exchange > input > access web > reservation reward pool project seat waitingroom webhook report > backer console rush demo description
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
