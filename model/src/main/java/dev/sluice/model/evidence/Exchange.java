package dev.sluice.model.evidence;

import static java.util.stream.Collectors.joining;

import dev.sluice.model.text.Words;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One HTTP request and its reply, redacted.
 *
 * @param status 0 when no reply came
 * @param problem why the reply is missing or incomplete; empty otherwise
 */
public record Exchange(
    String method,
    String url,
    List<Header> requestHeaders,
    String requestBody,
    int status,
    List<Header> replyHeaders,
    String replyBody,
    String problem,
    long millis) {

  /** A header. A secret one is {@code value} followed by the environment {@code variable}. */
  public record Header(String name, String value, @Nullable String variable) {
    String text() {
      return name + ": " + value + (variable == null ? "" : "$" + variable);
    }

    String shellWord() {
      return Words.shellWord(value.isEmpty() && variable == null ? name + ";" : name + ": " + value)
          + (variable == null ? "" : "\"$" + variable + "\"");
    }
  }

  public Exchange {
    requestHeaders = List.copyOf(requestHeaders);
    replyHeaders = List.copyOf(replyHeaders);
  }

  public String requestText() {
    return message(method + " " + url, requestHeaders, requestBody);
  }

  public String replyText() {
    return status == 0
        ? problem
        : (message("HTTP " + status, replyHeaders, replyBody) + "\n\n" + problem).strip();
  }

  /**
   * The lines of the request headers that a summary quotes, and with them the status that they got.
   */
  public List<String> linesQuotedBy(String summary) {
    var lines = new ArrayList<String>();
    for (Header header : requestHeaders) {
      String quote = header.name() + " " + header.value();
      if (summary.contains(quote + ": ") || summary.contains(quote + " ")) {
        lines.add(header.text());
      }
    }
    if (!lines.isEmpty()) {
      lines.add("HTTP " + status);
    }
    return lines;
  }

  /** The same request for a POSIX shell, with each secret left as its variable. */
  public String curl() {
    var parts = new ArrayList<String>();
    parts.add(
        "curl --http1.1 --globoff -iN -X " + Words.shellWord(method) + " " + Words.shellWord(url));
    requestHeaders.forEach(header -> parts.add("-H " + header.shellWord()));
    if (!requestBody.isEmpty()) {
      parts.add("--data-raw " + Words.shellWord(requestBody));
    }
    return Words.printable(String.join(" \\\n  ", parts));
  }

  private static String message(String firstLine, List<Header> headers, String body) {
    return (firstLine
            + headers.stream().map(header -> "\n" + header.text()).collect(joining())
            + "\n\n"
            + body)
        .strip();
  }
}
