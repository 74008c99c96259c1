package dev.sluice.app.demo;

import dev.sluice.app.World;
import dev.sluice.app.desktop.Desktop;
import dev.sluice.views.desk.Setup;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The demo for the panel, started when it is first asked for. */
public final class Tryout implements Supplier<Setup>, AutoCloseable {
  private final World world;
  private final List<Demo> started = new ArrayList<>();
  private @Nullable Setup setup;

  public Tryout(World world) {
    this.world = world;
  }

  @Override
  public synchronized Setup get() {
    if (setup == null) {
      started.add(new Demo(world));
      setup =
          Desktop.setup(started.getLast().sluice(), started.getLast().populate(), Optional.empty());
    }
    return setup;
  }

  @Override
  public synchronized void close() {
    started.forEach(Demo::close);
  }
}
