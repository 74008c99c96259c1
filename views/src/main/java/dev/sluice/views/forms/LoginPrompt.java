package dev.sluice.views.forms;

import dev.sluice.model.usecase.Prober;
import dev.sluice.views.desk.Desk;
import dev.sluice.views.desk.Form;
import dev.sluice.views.parts.Prose;
import dev.sluice.views.parts.Ui;
import java.net.URI;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import javafx.application.Platform;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** Waiting for the person at the browser is a state that shows, and that can be cancelled. */
public class LoginPrompt implements Prober.Listener {
  private final Desk desk;
  private final AtomicReference<@Nullable Thread> job = new AtomicReference<>();
  private Runnable close = () -> {};

  public LoginPrompt(Desk desk) {
    this.desk = desk;
  }

  /** Called on a job's own thread, so that Cancel knows which one to stop. */
  public final LoginPrompt forThisJob() {
    job.set(Thread.currentThread());
    return this;
  }

  @Override
  public final void awaitingLogin(URI url) {
    Platform.runLater(() -> {
      var form =
          new Form(
              desk,
              "Waiting for your login",
              "Finish it in the browser that has opened. If none has, open this address yourself.");
      form.add(Prose.code(url.toString())).setId("login-url");
      form.add(
          Ui.button("copy-url", "Copy the address", Feather.COPY, () -> Ui.copy(url.toString())));
      close = form.openToWait(() -> Optional.ofNullable(job.get()).ifPresent(Thread::interrupt));
    });
  }

  @Override
  public final void loginEnded() {
    Platform.runLater(() -> close.run());
  }
}
