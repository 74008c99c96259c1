package dev.sluice.app.main;

import dev.sluice.app.World;
import dev.sluice.app.cli.Cli;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** Starts the command line, which opens the panel when it is given no command. */
public final class Main {
  /** Time for a cancelled run to end its sessions. */
  private static final Duration WIND_DOWN = Duration.ofSeconds(25);

  private Main() {}

  public static void main(String[] arguments) {

    Thread main = Thread.currentThread();
    var finished = new CompletableFuture<Boolean>();
    Runtime.getRuntime()
        .addShutdownHook(
            new Thread(() -> {
              if (!finished.isDone()) {
                main.interrupt();
              }
              finished.completeOnTimeout(false, WIND_DOWN.toSeconds(), TimeUnit.SECONDS).join();
            }));
    int code;
    try {
      code = Cli.run(World.system(), arguments);
    } finally {
      finished.complete(true);
    }
    System.exit(code);
  }
}
