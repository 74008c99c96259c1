package dev.sluice.views.desk;

import dev.sluice.model.usecase.Workbench;
import dev.sluice.views.parts.Tone;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.scene.Node;

/** The window, as a screen sees it. */
public interface Desk {
  Setup setup();

  Work work();

  void showEndpoints();

  /** Goes on to the rest once the endpoint is read and showing. */
  void showEndpoint(String name, Runnable then);

  default void showEndpoint(String name) {
    showEndpoint(name, () -> {});
  }

  /** Reads the journal again, for the screen that is showing. */
  void refresh();

  /** Runs the checks of the screen that is showing. */
  void runProbes();

  /** Puts the focus where the keyboard is most useful on this screen. */
  void refocus();

  void tryDemo();

  /** Tells, and also shows a notification on the desktop. */
  void announce(String news);

  /** Sets the status bar's text. */
  void status(String text);

  /** Says what just happened, until it is dismissed or something else happens. */
  void tell(Tone tone, String text);

  /** The same, with a button that goes to what it speaks of. */
  void tell(Tone tone, String text, Runnable show);

  void dismiss();

  /** Lays a form over the window, and returns the way to take it off. */
  Runnable overlay(Node form);

  default Workbench workbench() {
    return setup().workbench();
  }

  default <T> void read(Supplier<T> reading, Consumer<T> then) {
    work().read(reading, then, problem -> tell(Tone.BAD, problem));
  }

  /** Runs a verb with progress and a Cancel button, then shows the journal as it has become. */
  default <T> void act(String title, Function<DoubleConsumer, T> verb, Consumer<T> then) {
    work()
        .start(
            title,
            verb,
            then.andThen(_ -> refresh()),
            problem -> {
              tell(Tone.BAD, problem);
              refresh();
            });
  }
}
