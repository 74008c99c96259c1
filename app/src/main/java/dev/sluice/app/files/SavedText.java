package dev.sluice.app.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sluice.model.BadInput;
import dev.sluice.model.text.FileProblems;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;
import org.apache.commons.io.input.ReaderInputStream;

/** Text in UTF-8, or in the encoding that its byte-order mark names. */
public final class SavedText {
  private SavedText() {}

  /** The same text as UTF-8, with no mark. */
  public static InputStream utf8(InputStream saved) throws IOException {
    BOMInputStream in =
        BOMInputStream.builder()
            .setInputStream(saved)
            .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
            .get();
    return in.hasBOM() && !in.hasBOM(ByteOrderMark.UTF_8)
        ? ReaderInputStream.builder()
            .setReader(new InputStreamReader(in, Charset.forName(in.getBOMCharsetName())))
            .setCharset(UTF_8)
            .get()
        : in;
  }

  /** A whole file, refused at once if it is over the limit. */
  public static String read(Path file, int mebibytes) {
    try (InputStream in = utf8(Files.newInputStream(file))) {
      if (Files.size(file) > (long) mebibytes << 20) {
        throw new BadInput("%s is over the limit of %d MiB.".formatted(file, mebibytes));
      }
      return new String(in.readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw FileProblems.unreadable(file, e);
    }
  }
}
