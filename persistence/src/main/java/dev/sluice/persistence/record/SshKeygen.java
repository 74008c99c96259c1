package dev.sluice.persistence.record;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sluice.model.BadInput;
import dev.sluice.model.text.Times;
import dev.sluice.model.text.Words;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Signatures as git makes them: through {@code ssh-keygen -Y}, so that Sluice never reads a key.
 */
final class SshKeygen {
  private static final String NAMESPACE = "sluice";
  private static final Pattern FINGERPRINT = Pattern.compile("SHA256:[\\w+/]{43}");

  /**
   * Time for a passphrase. The journal is held meanwhile, and other writers wait longer than this.
   */
  private static final Duration PATIENCE = Duration.ofSeconds(45);

  private record Reply(boolean ok, String out, String err) {
    Optional<String> fingerprint() {
      return FINGERPRINT.matcher(out).results().map(MatchResult::group).findFirst().filter(_ -> ok);
    }

    String cause() {
      return err.strip()
          .lines()
          .reduce((_, last) -> last)
          .orElse("ssh-keygen gave no reason")
          .replaceFirst("\\.$", "");
    }
  }

  private SshKeygen() {}

  static String fingerprint(Path key) {
    Reply reply = run(new byte[0], "-l", "-E", "sha256", "-f", absolute(key));
    return reply
        .fingerprint()
        .orElseThrow(() ->
            new BadInput(
                "%s cannot be used as an SSH key: %s. Nothing was signed."
                    .formatted(key, reply.cause())));
  }

  static String sign(byte[] text, Path key) {
    Reply reply = run(text, "-Y", "sign", "-n", NAMESPACE, "-f", absolute(key));
    if (!reply.ok()) {
      throw new BadInput(
          "The key %s did not sign: %s. Nothing was signed. For a key with a passphrase, load it with ssh-add and name its .pub file."
              .formatted(key, reply.cause()));
    }
    return reply.out();
  }

  /** The fingerprint of the key that made a signature, if it is a good one over this text. */
  static Optional<String> signer(byte[] text, Path signature) {
    return run(text, "-Y", "check-novalidate", "-n", NAMESPACE, "-s", absolute(signature))
        .fingerprint();
  }

  /** The allowed signers whose key made this signature. */
  static List<String> principals(byte[] text, Path signature, Path allowed) {
    return run(
            new byte[0],
            "-Y",
            "find-principals",
            "-s",
            absolute(signature),
            "-f",
            absolute(allowed))
        .out()
        .lines()
        .filter(principal -> isBy(principal, text, signature, allowed))
        .distinct()
        .toList();
  }

  static boolean isBy(String principal, byte[] text, Path signature, Path allowed) {
    return run(
            text,
            "-Y",
            "verify",
            "-n",
            NAMESPACE,
            "-I",
            principal,
            "-s",
            absolute(signature),
            "-f",
            absolute(allowed))
        .ok();
  }

  static boolean lists(String principal, Path allowed) {
    return run(new byte[0], "-Y", "match-principals", "-I", principal, "-f", absolute(allowed))
        .ok();
  }

  private static String absolute(Path file) {
    return file.toAbsolutePath().toString();
  }

  private static Reply run(byte[] input, String... arguments) {
    Process process;
    try {
      process =
          new ProcessBuilder(
                  Stream.concat(Stream.of("ssh-keygen"), Stream.of(arguments).map(Words::printable))
                      .toList())
              .start();
    } catch (IOException e) {
      throw new BadInput("ssh-keygen cannot be run. Install OpenSSH's client.", e);
    }
    try {
      Thread.startVirtualThread(() -> feed(process, input));
      // All that it prints fits in a pipe, so it is read once the process has ended.
      if (!process.waitFor(PATIENCE)) {
        throw new BadInput("ssh-keygen did not finish within %s.".formatted(Times.about(PATIENCE)));
      }
      return new Reply(
          process.exitValue() == 0,
          process.inputReader(UTF_8).readAllAsString(),
          process.errorReader(UTF_8).readAllAsString());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } catch (InterruptedException e) {
      throw new CancellationException("It was cancelled, and nothing was stored.");
    } finally {
      process.destroy();
    }
  }

  private static void feed(Process process, byte[] input) {
    try (OutputStream in = process.getOutputStream()) {
      in.write(input);
    } catch (IOException _) {
      // It ended before reading, and says why on its own streams.
    }
  }
}
