package io.rewardstock.api;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.time.Instant;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses SOURCE = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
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
}
