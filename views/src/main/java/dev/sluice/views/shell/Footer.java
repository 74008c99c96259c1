package dev.sluice.views.shell;

import atlantafx.base.theme.Styles;
import dev.sluice.model.text.Words;
import dev.sluice.views.desk.Work;
import dev.sluice.views.forms.LogForms;
import dev.sluice.views.parts.Prose;
import dev.sluice.views.parts.Tone;
import dev.sluice.views.parts.Ui;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.scene.text.TextFlow;
import org.controlsfx.control.StatusBar;

/** What just happened, and what is under way. */
final class Footer extends VBox {
  private final StatusBar bar = new StatusBar();
  private final HBox notice = Ui.styled(Ui.row(12), "notice");

  Footer(Work work) {
    bar.setText("");
    notice.setId("notice");
    notice.setFillHeight(false);
    setMinWidth(0);
    dismiss();
    getChildren().addAll(notice, bar);
    work.jobs()
        .subscribe(() ->
            bar.getRightItems()
                .setAll(work.jobs().reversed().stream().limit(3).map(Footer::running).toList()));
  }

  void status(String text) {
    bar.setText(text);
  }

  void tell(Tone tone, String text) {
    TextFlow words = Ui.grown(Prose.of(Words.shorten(text, 600)));
    // Its height is asked for before the row has given it a width.
    words.prefWidthProperty().bind(widthProperty().subtract(220));
    notice
        .getChildren()
        .setAll(
            words,
            Ui.styled(Ui.button("dismiss", "Dismiss", this::dismiss), Styles.SMALL, Styles.FLAT));
    Ui.present(tone.on(notice), true);
  }

  void offer(Runnable show) {
    notice
        .getChildren()
        .add(
            1,
            Ui.styled(
                Ui.button(
                    "show",
                    "Show",
                    () -> {
                      dismiss();
                      show.run();
                    }),
                Styles.SMALL));
  }

  void dismiss() {
    Ui.present(notice, false);
  }

  private static Node running(Work.Job job) {
    var progress = new ProgressBar();
    progress.progressProperty().bind(job.progress());
    // A watch lasts all day, and a bar that moves for so long keeps a core busy.
    Ui.present(progress, !job.title().startsWith(LogForms.WATCHING));
    return Ui.row(
        8,
        new Label("  " + Words.shorten(job.title(), 40)),
        progress,
        Ui.button("cancel-job", "Cancel", job::cancel));
  }
}
