package dev.sluice.app.probe;

import static dev.sluice.model.text.Words.slug;
import static java.util.Objects.requireNonNull;

import dev.sluice.app.wire.Json;
import dev.sluice.app.wire.Mcp;
import dev.sluice.app.wire.Reply;
import dev.sluice.model.catalog.Catalog.Kind;
import dev.sluice.model.evidence.Outcome;
import dev.sluice.model.text.Times;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * One list, through all its pages.
 *
 * @param problem why it could not be read to its end
 */
record Listing(Kind kind, List<Reply> pages, List<JsonNode> items, @Nullable Seen problem) {
  private static final int PAGES = 1000;
  private static final int CHARACTERS = 16 << 20;

  /** The whole list may take this many times as long as one exchange. */
  private static final int PATIENCE = 12;

  static String method(Kind kind) {
    return kind == Kind.TEMPLATE ? "resources/templates/list" : capability(kind) + "/list";
  }

  static String capability(Kind kind) {
    return (kind == Kind.TEMPLATE ? "resource" : slug(kind)) + "s";
  }

  static String field(Kind kind) {
    return kind == Kind.TEMPLATE ? "resourceTemplates" : capability(kind);
  }

  static Listing read(Contact contact, Kind kind) {
    boolean advertised = contact.capabilities().has(capability(kind));
    Reply page =
        kind == Kind.TOOL
            ? requireNonNull(contact.tools())
            : contact.send(contact.request(method(kind)));
    // Many servers with resources have no handler for templates, and clients take that for none.
    boolean optional =
        !advertised || (kind == Kind.TEMPLATE && page.hasError(Mcp.METHOD_NOT_FOUND));
    if (optional && !page.served() && !page.unobserved() && page.status() != 401) {
      return new Listing(kind, List.of(), List.of(), null);
    }
    var pages = new ArrayList<Reply>();
    var items = new ArrayList<JsonNode>();
    return new Listing(kind, pages, items, follow(contact, kind, page, pages, items));
  }

  private static @Nullable Seen follow(
      Contact contact, Kind kind, Reply first, List<Reply> pages, List<JsonNode> items) {
    var cursors = new HashSet<JsonNode>();
    Duration allowed = contact.wire().timeout().multipliedBy(PATIENCE);
    long deadline = System.nanoTime() + allowed.toNanos();
    long size = 0;
    for (Reply page = first; ; ) {
      Seen seen =
          Seen.expect(
              method(kind),
              page,
              "a list of " + field(kind),
              reply -> reply.result().path(field(kind)).isArray());
      if (seen.outcome() != Outcome.PASSED) {
        return seen;
      }
      pages.add(page);
      page.result().path(field(kind)).forEach(items::add);
      JsonNode cursor = page.result().path("nextCursor");
      size += page.body().length();
      if (cursor.isMissingNode() || cursor.isNull()) {
        return null;
      }
      if (!cursors.add(cursor)) {
        return Seen.failed(method(kind) + " repeats a cursor, so its pages never end.", page);
      }
      if (pages.size() == PAGES || size > CHARACTERS || System.nanoTime() > deadline) {
        return Seen.inconclusive(
            "%s runs past the limit for one list: 1,000 pages, 16 MiB or %s."
                .formatted(method(kind), Times.about(allowed)),
            page);
      }
      page = contact.send(contact.request(method(kind), Json.object().set("cursor", cursor)));
    }
  }
}
