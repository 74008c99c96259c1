package dev.sluice.app.bench;

import dev.sluice.app.Sluice;
import dev.sluice.app.World;
import dev.sluice.app.demo.DemoClock;
import dev.sluice.app.desktop.Desktop;
import dev.sluice.app.logs.LogFiles;
import dev.sluice.views.desk.Desk;
import dev.sluice.views.shell.Panel;
import dev.sluice.views.shell.Tour;
import java.io.ByteArrayInputStream;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;

/**
 * Times the real panel on a database that {@link Estate} wrote. With "watch", it weighs the heap
 * over an hour instead.
 */
public final class PanelBenchmark {
  private static final int ROWS_IN_SIGHT = 8;

  /** How long an operator looks at the list before the first click. */
  private static final Duration FIRST_LOOK = Duration.ofSeconds(3);

  private final Tour tour;
  private final Sluice sluice;
  private final AtomicLong longestHold = new AtomicLong();
  private long began;

  private PanelBenchmark(Tour tour, Sluice sluice) {
    this.tour = tour;
    this.sluice = sluice;
  }

  public static void main(String[] arguments) {
    var sluice = new AtomicReference<Sluice>();
    var clock = new DemoClock(Duration.ZERO);
    Panel.tour(
        () -> {
          sluice.set(Sluice.open(Path.of(arguments[0]), World.system().with(clock), ""));
          return Desktop.setup(sluice.get(), List.of(), Optional.empty());
        },
        tour -> {
          var benchmark = new PanelBenchmark(tour, sluice.get());
          benchmark.start();
          if (arguments.length == 1) {
            benchmark.screens();
          } else {
            benchmark.watch(clock);
          }
        });
    System.exit(0);
  }

  static long sinceStart() {
    return System.currentTimeMillis() - ManagementFactory.getRuntimeMXBean().getStartTime();
  }

  private void start() {
    System.out.printf(
        "The list shows after %d ms, and the rows in sight are judged after %d ms%n",
        await(".table-cell .strong", ROWS_IN_SIGHT), await(".square", ROWS_IN_SIGHT * 8));
  }

  private long await(String selector, int nodes) {
    while (tour.look(scene -> scene.getRoot().lookupAll(selector).size()) < nodes) {
      LockSupport.parkNanos(Duration.ofMillis(20).toNanos());
    }
    return sinceStart();
  }

  private void screens() {
    Thread.ofPlatform()
        .daemon()
        .start(() -> {
          while (true) {
            long asked = System.nanoTime();
            tour.look(_ -> true);
            longestHold.accumulateAndGet((System.nanoTime() - asked) / 1_000_000, Math::max);
            LockSupport.parkNanos(Duration.ofMillis(2).toNanos());
          }
        });
    LockSupport.parkNanos(FIRST_LOOK.toNanos());
    System.out.printf(
        "The FX thread was held for at most %d ms as the panel started%n",
        longestHold.getAndSet(0));
    time("open while rows are being judged", () -> openAtOnce("endpoint-6"));
    tour.act(Desk::showEndpoints);
    long filled = sinceStart();
    pause();
    System.out.printf(
        "Every row is judged after %d ms; the FX thread was held for at most %d ms meanwhile%n",
        filled, longestHold.getAndSet(0));
    for (int number : List.of(1, 2, 3, 4, 5, 0, 10, 20, 251, 490)) {
      time(
          "open endpoint-" + number,
          () -> tour.act(desk -> desk.showEndpoint("endpoint-" + number)));
      time("back to the list", () -> tour.act(Desk::showEndpoints));
    }
    for (String text : List.of("4", "42", "")) {
      time(
          "filter by '" + text + "'",
          () -> this.<TextField>use("#filter", filter -> filter.setText(text)));
    }
    time("scroll", () -> this.<TableView<?>>use("#endpoints", table -> table.scrollTo(200)));
    time(
        "sort",
        () ->
            this.<TableView<Object>>use(
                "#endpoints", table -> table.getSortOrder().add(table.getColumns().get(3))));
    form("add");
    for (String round : List.of("first ", "again ")) {
      began = System.nanoTime();
      tour.everyScreen("endpoint-0", screen -> report(round + screen));
    }
    List.of("settings", "deployed").forEach(this::form);
    // Both ways, since the first may be the theme that is in use.
    List.of(true, false)
        .forEach(dark ->
            time("change the theme to " + (dark ? "dark" : "light"), () -> tour.darken(dark)));
  }

  /** Ends when the endpoint is laid out, where a tour would wait for the list's rows as well. */
  private void openAtOnce(String endpoint) {
    var drawn = new CompletableFuture<Boolean>();
    Scene scene = tour.look(shown -> shown);
    Runnable then = () -> scene.addPostLayoutPulseListener(() -> drawn.complete(true));
    Thread.startVirtualThread(() -> tour.act(desk -> desk.showEndpoint(endpoint, then)));
    drawn.join();
  }

  @SuppressWarnings("unchecked") // A wrong guess ends the benchmark at once.
  private <N extends Node> void use(String selector, Consumer<N> action) {
    N node = tour.look(scene -> (N) scene.lookup(selector));
    tour.act(_ -> action.accept(node));
  }

  private void form(String button) {
    time("open the form " + button, () -> tour.press(button));
    time("close it", () -> tour.press("cancel"));
  }

  private void time(String name, Runnable action) {
    began = System.nanoTime();
    action.run();
    report(name);
  }

  private void report(String action) {
    long took = (System.nanoTime() - began) / 1_000_000;
    pause();
    System.out.printf(
        "%-36s %4d ms, holding the FX thread for at most %3d ms%n",
        action, took, longestHold.getAndSet(0));
    began = System.nanoTime();
  }

  /** The pulse that draws an action counts towards it, and an operator looks before going on. */
  private static void pause() {
    LockSupport.parkNanos(Duration.ofMillis(300).toNanos());
  }

  /**
   * An hour on the drain page: an import every three minutes, and a redraw every twenty seconds.
   */
  private void watch(DemoClock clock) {
    tour.act(_ -> {});
    tour.act(desk -> desk.showEndpoint("endpoint-0"));
    String url = sluice.workbench().rollouts().assess("endpoint-0").endpoint().place();
    for (int minute = 0; minute <= 60; minute += 3) {
      byte[] log = Estate.log(url, clock.instant(), Duration.ofMinutes(3));
      clock.advance(Duration.ofMinutes(3));
      sluice
          .workbench()
          .ingestion()
          .watched(
              "endpoint-0",
              scope ->
                  new LogFiles(new ByteArrayInputStream(log))
                      .read(List.of(Path.of("-")), scope, _ -> {}),
              List.of());
      IntStream.range(0, 9).forEach(_ -> tour.act(Desk::refresh));
      if (minute % 15 == 0) {
        System.gc();
        System.out.printf(
            "After %2d minutes of watching, the heap holds %d MiB%n",
            minute, ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed() >> 20);
      }
    }
  }
}
