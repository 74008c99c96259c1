package dev.sluice.app.wire;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.util.function.Consumer;

/** Splits server-sent events as their bytes arrive, by the WHATWG's rules. */
final class EventStream {
  private final Consumer<String> onData;
  private final ByteArrayOutputStream line = new ByteArrayOutputStream();
  private final StringBuilder data = new StringBuilder();
  private String type = "";
  private boolean afterCarriageReturn;
  private boolean firstLine = true;
  private boolean resumable;

  EventStream(Consumer<String> onData) {
    this.onData = onData;
  }

  /** Whether an event had an id, from which a 2025-11-25 client could resume. */
  boolean resumable() {
    return resumable;
  }

  void feed(byte[] bytes) {
    for (byte next : bytes) {
      if (next == '\r' || (next == '\n' && !afterCarriageReturn)) {
        endLine();
      } else if (next != '\n') {
        line.write(next);
      }
      afterCarriageReturn = next == '\r';
    }
  }

  private void endLine() {
    String text = line.toString(UTF_8);
    line.reset();
    if (firstLine && text.startsWith("\uFEFF")) {
      text = text.substring(1);
    }
    firstLine = false;
    if (text.isEmpty()) {
      dispatch();
      return;
    }
    int colon = text.indexOf(':');
    String value =
        colon < 0 ? "" : text.substring(text.startsWith(" ", colon + 1) ? colon + 2 : colon + 1);
    switch (colon < 0 ? text : text.substring(0, colon)) {
      case "data" -> data.append(value).append('\n');
      case "event" -> type = value;
      case "id" -> resumable = true;
      default -> {}
    }
  }

  private void dispatch() {
    String payload = data.toString();
    boolean message = type.isEmpty() || type.equals("message");
    data.setLength(0);
    type = "";
    if (message && !payload.isBlank()) {
      onData.accept(payload);
    }
  }
}
