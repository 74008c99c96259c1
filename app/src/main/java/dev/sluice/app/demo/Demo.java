package dev.sluice.app.demo;

import static dev.sluice.model.text.Words.slug;

import dev.sluice.app.Sluice;
import dev.sluice.app.World;
import dev.sluice.app.demo.server.DemoServer.Artifact;
import dev.sluice.app.demo.server.Fault;
import dev.sluice.model.BadInput;
import dev.sluice.model.inventory.LanePlan;
import dev.sluice.model.text.FileProblems;
import dev.sluice.views.desk.Setup.Control;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;

/** Demo endpoints over a throwaway database, with a clock that can be moved on. */
public final class Demo implements AutoCloseable {
  private static final String NOTICE =
      "DEMO: a simulated server, clients and clock. This is evidence of nothing.";
  private static final String OWN = "try-it-yourself";

  private final DemoClock clock = new DemoClock(Duration.ofDays(3));
  private final Path folder;
  private final Sluice sluice;
  private final List<Site> sites = new ArrayList<>();

  public Demo(World world) {
    folder = temporaryFolder("sluice-demo");
    sluice = Sluice.open(folder.resolve("demo.db"), world.with(clock), NOTICE);
  }

  public static Path temporaryFolder(String prefix) {
    try {
      return Files.createTempDirectory(prefix);
    } catch (IOException e) {
      throw new BadInput("The demo needs a temporary folder: " + FileProblems.cause(e) + ".", e);
    }
  }

  public Sluice sluice() {
    return sluice;
  }

  /**
   * Takes one endpoint through every gate, meeting the commonest fault on the way. Returns its
   * name.
   */
  public String walk(Consumer<String> narrator) {
    Site site = site("orders-mcp", narrator);
    site.prepare(LanePlan.DUAL);
    site.server.fault(Fault.UNGUARDED_LEGACY_LANE);
    site.deploy(Artifact.DUAL);
    site.probe();
    site.vouchAndPass();
    site.sayStanding();
    narrator.accept("The Worker now checks Origin and Host before the fork.");
    site.server.fault(Fault.NONE);
    site.probe();
    pass(site, 3);
    for (int hours : new int[] {12, 44}) {
      narrator.accept(hours + " hours go by.");
      live(Duration.ofHours(hours), site);
      site.probe();
      site.sayStanding();
    }
    remove(site);
    return site.name;
  }

  /**
   * Endpoints at several stages, and one left for the operator to walk. Returns that one's
   * controls.
   */
  public List<Control> populate() {
    Site closed = promoted("tickets-mcp");
    live(Duration.ofHours(36), closed);
    Site draining = promoted("search-mcp");
    live(Duration.ofHours(20), closed, draining);
    closed.probe();
    remove(closed);

    Site ready = site("docs-mcp", _ -> {});
    ready.prepare(LanePlan.STATELESS);
    ready.deploy(Artifact.STATELESS);
    ready.probe();
    pass(ready, 3);
    ready.vouch();

    Site blocked = site("billing-mcp", _ -> {});
    blocked.prepare(LanePlan.DUAL);
    blocked.server.fault(Fault.UNGUARDED_LEGACY_LANE);
    blocked.deploy(Artifact.DUAL);
    blocked.probe();
    pass(blocked, 1);
    try {
      ChatAgent.upgrade(sluice.workbench(), folder, Site.OPERATOR);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return controls(site(OWN, _ -> {}), draining);
  }

  private List<Control> controls(Site own, Site draining) {
    var broken = new AtomicBoolean();
    return List.of(
        deploying("Deploy dual lane", own, Artifact.DUAL),
        deploying("Deploy stateless", own, Artifact.STATELESS),
        new Control(
            "Break or mend the edge",
            () -> {
              broken.set(!broken.get());
              own.server.fault(broken.get() ? Fault.ANY_ORIGIN : Fault.NONE);
              return OWN
                  + (broken.get() ? " now accepts any Origin." : " checks Origins again.")
                  + " Run the probes.";
            }),
        new Control(
            "Move on 12 hours",
            () -> {
              live(Duration.ofHours(12), own, draining);
              return "Twelve hours went by, and their logs were imported.";
            }));
  }

  private static Control deploying(String label, Site site, Artifact artifact) {
    return new Control(
        label,
        () -> {
          site.deploy(artifact);
          return "%s is now %s. Run the probes.".formatted(site.name, slug(artifact));
        });
  }

  private Site promoted(String name) {
    Site site = site(name, _ -> {});
    site.prepare(LanePlan.DUAL);
    site.deploy(Artifact.DUAL);
    site.probe();
    pass(site, 4);
    return site;
  }

  private void remove(Site site) {
    site.replaceDependencies();
    site.vouchAndPass();
    site.deploy(Artifact.STATELESS);
    site.probe();
    live(Duration.ofMinutes(12), site);
    site.vouchAndPass();
  }

  private static void pass(Site site, int gates) {
    IntStream.range(0, gates).forEach(_ -> site.vouchAndPass());
  }

  private void live(Duration period, Site... busy) {
    Clients.live(period, clock, Stream.of(busy).map(site -> site.clients).toList());
    Stream.of(busy).forEach(Site::importLogs);
  }

  private Site site(String name, Consumer<String> narrator) {
    var site = new Site(name, sluice.workbench(), clock, narrator);
    sites.add(site);
    return site;
  }

  @Override
  public void close() {
    sites.forEach(Site::close);
    sluice.close();
    FileUtils.deleteQuietly(folder.toFile());
  }
}
