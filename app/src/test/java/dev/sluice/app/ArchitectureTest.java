package dev.sluice.app;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.junit.AnalyzeClasses;
import com.tngtech.archunit.junit.ArchTest;
import com.tngtech.archunit.lang.ArchRule;

@AnalyzeClasses(packages = "dev.sluice", importOptions = ImportOption.DoNotIncludeTests.class)
final class ArchitectureTest {
  @ArchTest
  static final ArchRule ARROWS =
      layeredArchitecture()
          .consideringOnlyDependenciesInLayers()
          .layer("model")
          .definedBy("dev.sluice.model..")
          .layer("persistence")
          .definedBy("dev.sluice.persistence..")
          .layer("views")
          .definedBy("dev.sluice.views..")
          .layer("app")
          .definedBy("dev.sluice.app..")
          .whereLayer("model")
          .mayNotAccessAnyLayer()
          .whereLayer("persistence")
          .mayOnlyAccessLayers("model")
          .whereLayer("views")
          .mayOnlyAccessLayers("model")
          .because("data goes one way: world, evidence, journal, assessment, screen");

  @ArchTest
  static final ArchRule NO_CYCLES = slices().matching("dev.sluice.(**)").should().beFreeOfCycles();

  @ArchTest
  static final ArchRule PURE_MODEL =
      noClasses()
          .that()
          .resideInAPackage("dev.sluice.model..")
          .should()
          .dependOnClassesThat()
          .haveNameMatching(
              "java\\.(nio\\.file\\.Files|io\\.File.*|net\\.(http\\..*|.*Socket|InetAddress)|sql\\..*|lang\\.Process.*|util\\.concurrent\\.(Executor.*|CompletableFuture))|javafx\\..*|tools\\.jackson\\..*")
          .because("a judgement must follow from the journal alone");

  @ArchTest
  static final ArchRule JAVAFX_IN_VIEWS =
      noClasses()
          .that()
          .resideOutsideOfPackage("dev.sluice.views..")
          .should()
          .dependOnClassesThat()
          .resideInAPackage("javafx..")
          .because("commands must start without it");

  @ArchTest
  static final ArchRule VIEWS_DO_NO_IO =
      noClasses()
          .that()
          .resideInAPackage("dev.sluice.views..")
          .should()
          .dependOnClassesThat()
          .haveNameMatching("java\\.(nio\\.file\\.Files|net\\.http\\..*|sql\\..*)")
          .because("nothing may block the FX thread");

  @ArchTest
  static final ArchRule INDEPENDENT_DEMO_SERVER =
      noClasses()
          .that()
          .resideInAPackage("dev.sluice.app.demo.server..")
          .should()
          .dependOnClassesThat()
          .resideInAnyPackage(
              "dev.sluice.app.wire..",
              "dev.sluice.app.probe..",
              "dev.sluice.app.logs..",
              "dev.sluice.model..")
          .because("a server that shared the probes' code would share their mistakes");

  @ArchTest
  static final ArchRule NO_DEMO_BRANCH =
      noClasses()
          .that()
          .resideOutsideOfPackages("dev.sluice.app.demo..", "dev.sluice.app.main..")
          .and()
          .doNotHaveSimpleName("DemoCommand")
          .and()
          .doNotHaveSimpleName("Cli")
          .should()
          .dependOnClassesThat()
          .resideInAPackage("dev.sluice.app.demo..")
          .because("the demo must exercise the product as it is");

  private ArchitectureTest() {}
}
