package dev.sluice.app.desktop;

import static dev.sluice.model.text.Words.slug;
import static java.util.stream.Collectors.toMap;

import dev.sluice.app.Fleet;
import dev.sluice.app.Sluice;
import dev.sluice.app.World;
import dev.sluice.app.logs.Snippet;
import dev.sluice.app.options.EndpointFile;
import dev.sluice.app.wire.Product;
import dev.sluice.app.wrangler.Deployments;
import dev.sluice.model.BadInput;
import dev.sluice.model.endpoint.Endpoint;
import dev.sluice.model.endpoint.Login;
import dev.sluice.model.text.Words;
import dev.sluice.model.usecase.EndpointList;
import dev.sluice.views.desk.Errands;
import dev.sluice.views.desk.Setup;
import dev.sluice.views.shell.Panel;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Opens the panel, and returns when its window is closed. */
public final class Desktop {
  private Desktop() {}

  public static boolean available(Map<String, String> environment) {
    return !System.getProperty("os.name").equals("Linux")
        || !environment.getOrDefault("DISPLAY", "").isBlank();
  }

  public static void open(World world, Supplier<Setup> setup) {
    if (!available(world.environment())) {
      throw new BadInput(
          "There is no display for the panel. 'sluice --help' lists the commands, and 'sluice demo'"
              + " runs in the terminal.");
    }
    Panel.run(setup);
  }

  public static Setup setup(
      Sluice sluice, List<Setup.Control> controls, Optional<Supplier<Setup>> demo) {
    return new Setup(
        sluice.workbench(),
        Product.VERSION,
        sluice.journal().file(),
        new Helper(sluice),
        controls,
        demo);
  }

  private record Helper(Sluice sluice) implements Errands {
    @Override
    public List<String> runAll(DoubleConsumer progress) {
      return Fleet.runAll(sluice.workbench(), _ -> true, progress).stream()
          .filter(result -> !result.problem().isEmpty())
          .map(result -> result.name() + ": " + result.problem())
          .toList();
    }

    @Override
    public List<String> recheck(DoubleConsumer progress) {
      // A browser that opens by itself, for a login that nobody finishes, would spoil good
      // evidence.
      Predicate<Endpoint> unattended =
          endpoint ->
              endpoint.server() == null
                  || endpoint.probe().credentials().login() == null
                  || endpoint.probe().credentials().login().mode() != Login.Mode.BROWSER;
      return Fleet.runAll(sluice.workbench(), unattended, progress).stream()
          .filter(result ->
              !result.problem().isEmpty() || result.was() != result.assessment().standing())
          .map(result ->
              result.name()
                  + (result.problem().isEmpty()
                      ? " is now %s. %s"
                          .formatted(
                              slug(result.assessment().standing()), result.assessment().headline())
                      : ": " + result.problem()))
          .toList();
    }

    @Override
    public void watch(String name, String command, Consumer<String> news) {
      sluice.watch(name, command, news).run();
    }

    @Override
    public Map<String, Double> deployments(String name, String command) {
      return Deployments.read(
          sluice.workbench().rollouts().assess(name).endpoint(),
          sluice.world().environment(),
          command);
    }

    @Override
    public EndpointList readEndpoints(Path file) {
      return EndpointFile.read(file);
    }

    @Override
    public long backUp(Path copy) {
      return sluice.journal().backUp(copy);
    }

    @Override
    public Map<String, String> snippets() {
      return new TreeMap<>(Stream.of(Snippet.values()).collect(toMap(Words::slug, Snippet::text)));
    }
  }
}
