package wigeon.app;

import static com.tngtech.archunit.base.DescribedPredicate.alwaysTrue;
import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.core.domain.JavaCall.Predicates.target;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.type;
import static com.tngtech.archunit.core.domain.properties.HasName.Predicates.nameStartingWith;
import static com.tngtech.archunit.core.domain.properties.HasOwner.Predicates.With.owner;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.nio.file.Files;
import javafx.scene.Node;
import org.junit.jupiter.api.Test;
import wigeon.engine.duckdb.Database;
import wigeon.ui.job.Lane;

class ArchitectureTest {
    private static final JavaClasses CODE = new ClassFileImporter()
            .withImportOption(location -> !location.contains("test-classes") && !location.contains("-tests.jar"))
            .importPackages("wigeon");

    @Test
    void theEngineKnowsNothingOfWindows() {
        noClasses()
                .that()
                .resideInAPackage("wigeon.engine..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("wigeon.ui..", "wigeon.app..", "javafx..")
                .check(CODE);
    }

    @Test
    void theUiKnowsNothingOfTheApplication() {
        noClasses()
                .that()
                .resideInAPackage("wigeon.ui..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("wigeon.app..")
                .check(CODE);
    }

    @Test
    void packagesFormNoCycles() {
        slices().matching("wigeon.(**)").should().beFreeOfCycles().check(CODE);
    }

    @Test
    void featuresShareTheDocumentButNeverEachOther() {
        slices().matching("wigeon.ui.(*)..")
                .should()
                .notDependOnEachOther()
                .ignoreDependency(
                        alwaysTrue(),
                        resideInAnyPackage(
                                "wigeon.ui.chart.draw..",
                                "wigeon.ui.document..",
                                "wigeon.ui.job..",
                                "wigeon.ui.kit..",
                                "wigeon.ui.preferences.."))
                .check(CODE);
    }

    @Test
    void onlyTheEngineBuildsSql() {
        noClasses()
                .that()
                .resideOutsideOfPackage("wigeon.engine..")
                .should()
                .dependOnClassesThat()
                .haveFullyQualifiedName("wigeon.engine.sql.Sql")
                .orShould()
                .dependOnClassesThat()
                .resideInAnyPackage("java.sql..", "org.duckdb..")
                .check(CODE);
    }

    @Test
    void onlyRenderersWriteTheSqlOfStepsChartsAndProfiles() {
        noClasses()
                .that()
                .resideInAnyPackage(
                        "wigeon.engine.expression",
                        "wigeon.engine.formula",
                        "wigeon.engine.chart..",
                        "wigeon.engine.profile",
                        "wigeon.engine.step..",
                        "wigeon.engine.plan")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("wigeon.engine.sql", "wigeon.engine.render..")
                .orShould()
                .callMethodWhere(target(owner(type(Database.class))))
                .check(CODE);
    }

    @Test
    void callsThatMisleadOnWindowsStayInTheDiskPackage() {
        noClasses()
                .that()
                .resideOutsideOfPackage("wigeon.engine.disk")
                .should()
                .accessTargetWhere(describe(
                        "Files.move, isWritable or isRegularFile",
                        access -> access.getTargetOwner().getPackageName().startsWith("java.nio.file")
                                && access.getName().matches("move|isWritable|isRegularFile")))
                .because("Moves, WriteAccess and FileKinds do those jobs on every system")
                .check(CODE);
    }

    @Test
    void viewModelsNeedNoWindow() {
        noClasses()
                .that()
                .haveSimpleNameEndingWith("Model")
                .and()
                .resideInAPackage("wigeon.ui..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("javafx.scene..", "javafx.stage..")
                .check(CODE);
    }

    @Test
    void viewsLeaveQueriesAndFilesToTheirModels() {
        noClasses()
                .that()
                .areAssignableTo(Node.class)
                .should()
                .callMethodWhere(target(owner(type(Lane.class))).and(target(nameStartingWith("run"))))
                .orShould()
                .dependOnClassesThat()
                .belongToAnyOf(Files.class, Database.class)
                .check(CODE);
    }
}
