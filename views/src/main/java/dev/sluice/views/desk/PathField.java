package dev.sluice.views.desk;

import dev.sluice.views.parts.Ui;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import javafx.scene.control.Button;
import javafx.scene.control.TextField;
import javafx.stage.DirectoryChooser;
import javafx.stage.FileChooser;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/** A path to type or to browse for, which any thread may read. */
final class PathField implements Supplier<@Nullable Path> {
  final TextField text;
  final Button browse;
  private final Supplier<String> typed;

  PathField(String id, String initial, boolean folder) {
    text = new TextField(initial);
    typed = Form.value(text.textProperty());
    browse =
        Ui.button(
            id + "-browse",
            "Browse…",
            () -> {
              Window window = text.getScene().getWindow();
              Optional.ofNullable(
                      folder
                          ? new DirectoryChooser().showDialog(window)
                          : new FileChooser().showOpenDialog(window))
                  .ifPresent(chosen -> text.setText(chosen.getPath()));
            });
  }

  @Override
  public @Nullable Path get() {
    return typed.get().isBlank()
        ? null
        : Path.of(
            typed
                .get()
                .strip()
                .replaceFirst(
                    "^~(?=/|$)", Matcher.quoteReplacement(System.getProperty("user.home"))));
  }
}
