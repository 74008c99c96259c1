package dev.sluice.app.desktop;

import static javafx.scene.input.KeyCode.A;
import static javafx.scene.input.KeyCode.D;
import static javafx.scene.input.KeyCode.ENTER;
import static javafx.scene.input.KeyCode.F5;
import static javafx.scene.input.KeyCode.SHORTCUT;
import static javafx.scene.input.KeyCode.SPACE;
import static javafx.scene.input.KeyCode.TAB;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sluice.app.demo.server.DemoServer.Artifact;
import dev.sluice.app.support.Window;
import dev.sluice.app.support.WithServer;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(180)
final class KeyboardTest extends WithServer {
  @Test
  void completesARolloutByKeyboardAlone() throws Exception {
    server.deploy(Artifact.LEGACY_ONLY);
    Path record = operator.folder.resolve("record");
    try (var window = new Window(operator)) {
      window.press(SPACE).type(server.url()).press(TAB).tabTo("suggestion").press(SPACE);
      window
          .tabTo("more")
          .press(SPACE)
          .tabTo("tools")
          .type("find_order={\"region\":\"eu\"}")
          .press(SHORTCUT, ENTER);
      attest(window);
      window.press(ENTER).press(SHORTCUT, ENTER);
      window.press(ENTER).type("v1").press(ENTER).press(SHORTCUT, ENTER);
      attest(window);
      window.press(SHORTCUT, ENTER);

      server.deploy(Artifact.STATELESS);
      window
          .press(SHORTCUT, D)
          .type(server.version())
          .press(ENTER)
          .press(F5)
          .press(SHORTCUT, ENTER)
          .press(SHORTCUT, ENTER);
      attest(window);
      window.press(SHORTCUT, ENTER);
      attest(window);
      window.press(SHORTCUT, ENTER).tabTo("accept").press(SPACE).press(SHORTCUT, ENTER);
      window.press(SPACE).press(SHORTCUT, A).type(record).press(ENTER);
    }
    assertThat(operator.ok("verify", record).out()).contains("intact, and signed");
  }

  private static void attest(Window window) {
    window.tabTo("attest").press(SPACE).press(SHORTCUT, A).type("Operator").press(TAB).type("Seen");
    while (!window.press(TAB).focused().equals("submit")) {
      if (window.focused().startsWith("also-")) {
        window.press(SPACE);
      }
    }
    window.press(SPACE);
  }
}
