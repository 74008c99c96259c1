package dev.sluice.app.logs;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sluice.app.files.SavedText;
import dev.sluice.model.BadInput;
import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;

/** Recognises one stream's shape, and hands its events on in order. */
final class LogFile {
  private static final int HEAD_BYTES = 1 << 20;

  private static final int TABLE_BYTES = 64 << 20;
  private static final Pattern JSON_START = Pattern.compile("(?m)\\A\\s*+[{]|^[{]|^\\[\\s*+[{\\]]");

  private final String name;
  private final FileReading reading;

  LogFile(String name, FileReading reading) {
    this.name = name;
    this.reading = reading;
  }

  void read(InputStream raw) throws IOException {
    var in = new BufferedInputStream(text(raw, reading::cutOff));
    in.mark(HEAD_BYTES);
    String head = new String(in.readNBytes(HEAD_BYTES), StandardCharsets.ISO_8859_1);
    in.reset();
    Matcher json = JSON_START.matcher(head);
    if (head.isBlank()) {
      return;
    }
    if (!json.find()) {
      byte[] table = in.readNBytes(TABLE_BYTES);
      if (in.read() >= 0) {
        throw new BadInput("It holds no JSON events, and is over the limit of 64 MiB for counts.");
      }
      CountsTable.read(new String(table, UTF_8), name).forEach(reading::counted);
      return;
    }
    // A banner is no loss, but the end of an event whose start is in another file is.
    String banner = head.substring(0, json.start());
    if (banner.contains("\":") || banner.strip().endsWith("}")) {
      reading.accept(LogEvent.damaged());
    }
    in.skipNBytes(json.start());
    if (json.group().startsWith("[")
        || (head.length() == HEAD_BYTES && head.indexOf('\n', json.end()) < 0)) {
      sequentially(in);
    } else {
      new Chunks(reading::accept).read(in);
    }
  }

  /** A log's text, plain or gzipped. An archive that ends early ends the text there. */
  static InputStream text(InputStream raw, Runnable onCutOff) throws IOException {
    return SavedText.utf8(unzipped(raw, onCutOff));
  }

  private static InputStream unzipped(InputStream raw, Runnable onCutOff) throws IOException {
    var in = new BufferedInputStream(raw);
    in.mark(2);
    boolean gzip = (in.read() | (in.read() << 8)) == GZIPInputStream.GZIP_MAGIC;
    in.reset();
    return !gzip
        ? in
        : new GZIPInputStream(in, 1 << 16) {
          @Override
          public int read(byte[] buffer, int offset, int length) throws IOException {
            try {
              return super.read(buffer, offset, length);
            } catch (EOFException _) {
              onCutOff.run();
              return -1;
            }
          }
        };
  }

  /** An array gives no safe place to resume, so damage in one refuses the file. */
  private void sequentially(InputStream in) {
    try (JsonParser parser = EventParser.JSON.createParser(ObjectReadContext.empty(), in)) {
      long start = 0;
      try {
        for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
          start = parser.currentTokenLocation().getByteOffset();
          if (token == JsonToken.START_OBJECT) {
            reading.accept(EventParser.read(parser));
          } else if (token.isScalarValue()) {
            reading.accept(LogEvent.damaged());
          }
          requireSmall(parser, start);
        }
      } catch (JacksonException e) {
        requireSmall(parser, start);
        if (!e.getOriginalMessage().startsWith("Unexpected end-of-input")) {
          throw new BadInput(
              "The JSON is damaged at line %d, and an array cannot be read past damage."
                  .formatted(parser.currentLocation().getLineNr()),
              e);
        }
        reading.cutOff();
      }
    }
  }

  private static void requireSmall(JsonParser parser, long start) {
    if (parser.currentLocation().getByteOffset() - start > Chunk.EVENT_BYTES) {
      throw Chunk.tooLarge();
    }
  }
}
