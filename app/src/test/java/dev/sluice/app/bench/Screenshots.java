package dev.sluice.app.bench;

import dev.sluice.app.World;
import dev.sluice.app.demo.Tryout;
import dev.sluice.model.endpoint.Endpoint;
import dev.sluice.model.playbook.McpMigration;
import dev.sluice.model.usecase.Workbench;
import dev.sluice.views.desk.Desk;
import dev.sluice.views.shell.Panel;
import dev.sluice.views.shell.Tour;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.Labeled;
import javafx.scene.control.TableView;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javax.imageio.ImageIO;

/**
 * Takes the manual's screenshots from the real panel, or with "all" one of every screen. See {@code
 * packaging/screenshots}.
 */
public final class Screenshots {
  private static final String LONG_NAME =
      "注文-заказы-الطلبات-a-name-that-is-far-longer-than-any-column-of-this-panel-was-ever-meant-to-hold";

  private final Tour tour;
  private final Path folder;
  private final Set<String> formsTaken = new HashSet<>();
  private final Set<String> clipsTold = new HashSet<>();

  private Screenshots(Tour tour, Path folder) {
    this.tour = tour;
    this.folder = folder;
  }

  public static void main(String[] arguments) {
    try (var demo = new Tryout(World.system())) {
      Panel.tour(
          demo,
          tour -> {
            var screenshots = new Screenshots(tour, Path.of(arguments[0]));
            if (arguments.length > 1) {
              screenshots.all(demo.get().workbench());
            } else {
              screenshots.ofTheManual();
            }
          });
    }
    System.exit(0);
  }

  private void ofTheManual() {
    tour.darken(false);
    tour.act(Desk::showEndpoints);
    take("endpoints");
    Map.of("search-mcp", "drain", "billing-mcp", "edge", "support-chat", "ai-sdk")
        .forEach((endpoint, file) -> {
          tour.act(desk -> desk.showEndpoint(endpoint));
          if (file.equals("ai-sdk")) {
            tour.press("view-findings");
          }
          take(file);
        });
  }

  private void all(Workbench workbench) {
    workbench
        .endpoints()
        .add(
            Endpoint.of(
                LONG_NAME,
                LONG_NAME,
                workbench.rollouts().assess("billing-mcp").endpoint().probe()),
            McpMigration.PLAYBOOK);
    for (int height : List.of(720, 1080)) {
      tour.resize(height * 16.0 / 9, height);
      for (String theme : List.of("light", "dark")) {
        tour.darken(theme.equals("dark"));
        tour.act(Desk::showEndpoints);
        take("%d-%s-endpoints".formatted(height, theme));
        forms("%d-%s-form-".formatted(height, theme));
        for (String endpoint : List.of("search-mcp", "billing-mcp", "support-chat", LONG_NAME)) {
          tour.everyScreen(
              endpoint,
              screen -> {
                take(
                    "%d-%s-%s-%s"
                        .formatted(
                            height,
                            theme,
                            endpoint.equals(LONG_NAME) ? "empty" : endpoint,
                            screen));
                forms("%d-%s-form-".formatted(height, theme));
              });
        }
      }
    }
  }

  /** Each form that the screen offers, whichever row is selected, unless it has been taken. */
  private void forms(String prefix) {
    TableView<?> checks = tour.look(scene -> (TableView<?>) scene.lookup("#checks"));
    int rows = tour.look(_ -> checks == null ? 1 : checks.getItems().size());
    for (int row : IntStream.range(0, rows).toArray()) {
      if (checks != null) {
        tour.act(_ -> checks.getSelectionModel().select(row));
      }
      for (Button button : tour.look(Screenshots::formButtons)) {
        String name = prefix + button.getId() + "-" + button.getText().replaceAll("\\W", "");
        if (formsTaken.add(name)) {
          tour.act(_ -> button.fire());
          take(name);
          tour.press("cancel");
        }
      }
    }
  }

  private static List<Button> formButtons(Scene scene) {
    return inSight(scene, Button.class)
        .filter(button -> !button.isDisabled())
        .filter(button ->
            button.getText().endsWith("…")
                || List.of("add", "settings", "deployed").contains(String.valueOf(button.getId())))
        .toList();
  }

  private static List<String> clipped(Scene scene) {
    return inSight(scene, Labeled.class)
        .filter(Labeled::isTextTruncated)
        .map(Labeled::getText)
        .toList();
  }

  private static <T extends Node> Stream<T> inSight(Scene scene, Class<T> kind) {
    return Tour.below(scene.getRoot()).filter(kind::isInstance).map(kind::cast);
  }

  private void take(String name) {
    tour.act(_ -> {});
    tour.look(Screenshots::clipped).stream()
        .filter(clipsTold::add)
        .forEach(text -> System.out.println(name + " clips: " + text));
    WritableImage shot = tour.look(scene -> scene.snapshot(null));
    int width = (int) shot.getWidth();
    int height = (int) shot.getHeight();
    int[] pixels = new int[width * height];
    shot.getPixelReader()
        .getPixels(0, 0, width, height, PixelFormat.getIntArgbInstance(), pixels, 0, width);
    var image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
    image.setRGB(0, 0, width, height, pixels, 0, width);
    try {
      ImageIO.write(image, "png", Files.createDirectories(folder).resolve(name + ".png").toFile());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
