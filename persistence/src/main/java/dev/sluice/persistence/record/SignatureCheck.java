package dev.sluice.persistence.record;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sluice.model.evidence.Evidence;
import dev.sluice.model.evidence.Outcome;
import dev.sluice.model.rollout.SignOff;
import dev.sluice.model.text.Words;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Whether a record carries the signature that its sign-off names, and whose key that is. */
record SignatureCheck(ExportedFiles files, @Nullable Path allowed) {
  private static final String CHECK = "signature";
  private static final Pattern ADDRESS = Pattern.compile("(?<=<)[^<>\\s]+(?=>)");

  Evidence against(@Nullable SignOff signOff) {
    if (signOff == null || signOff.key() == null) {
      if (files.has(Sums.SIGNATURE)) {
        return failed(Sums.SIGNATURE + " was added: the sign-off names no key.");
      }
      return allowed != null
          ? failed("No key signed this record, so none of the allowed signers did.")
          : Evidence.of(
              CHECK,
              Outcome.NOT_APPLICABLE,
              "No key signed this record. Its names are self-declared, and its sums show accidents,"
                  + " not forgery.");
    }
    Optional<byte[]> armoured = files.read(Sums.SIGNATURE);
    if (armoured.isEmpty()) {
      return failed(Sums.SIGNATURE + " was removed.");
    }
    byte[] sums = files.read(Sums.FILE).orElse(new byte[0]);
    Path signature = files.path(Sums.SIGNATURE);
    // ssh-keygen ignores whatever follows the signature.
    Optional<String> key =
        SshKeygen.signer(sums, signature)
            .filter(_ ->
                new String(armoured.get(), UTF_8)
                    .matches(
                        "-----BEGIN SSH SIGNATURE-----\r"
                            + "?\n"
                            + "[\\w+/=\r\n"
                            + "]+[\\w+/=]\r"
                            + "?\n"
                            + "-----END SSH SIGNATURE-----\r"
                            + "?\n"));
    if (key.isEmpty()) {
      return failed(
          "%s is not a signature of %s: one of them was changed."
              .formatted(Sums.SIGNATURE, Sums.FILE));
    }
    if (!key.get().equals(signOff.key())) {
      return failed(
          "%s was made with the key %s, but the sign-off names %s."
              .formatted(Sums.SIGNATURE, key.get(), signOff.key()));
    }
    return allowed == null
        ? Evidence.of(
            CHECK,
            Outcome.PASSED,
            "The key %s signed it. Whose key that is was not checked: give an allowed signers file for that."
                .formatted(key.get()))
        : owner(signOff, sums, signature, allowed);
  }

  private static Evidence owner(SignOff signOff, byte[] sums, Path signature, Path allowed) {
    List<String> owners = SshKeygen.principals(sums, signature, allowed);
    if (owners.isEmpty()) {
      return failed("The key %s is not an allowed signer's.".formatted(signOff.key()));
    }
    String named =
        ADDRESS
            .matcher(signOff.by())
            .results()
            .map(MatchResult::group)
            .findFirst()
            .orElse(signOff.by());
    if (SshKeygen.isBy(named, sums, signature, allowed)) {
      return Evidence.of(
          CHECK,
          Outcome.PASSED,
          "It is signed with the key of %s, %s.".formatted(named, signOff.key()));
    }
    String mismatch =
        "It is signed with the key of %s, in the name of %s."
            .formatted(Words.some(owners), signOff.by());
    return SshKeygen.lists(named, allowed)
        ? failed(mismatch + " That is another signer's key.")
        : Evidence.of(
            CHECK,
            Outcome.PASSED,
            mismatch
                + " The allowed signers do not list that name, so see that the two are one"
                + " person.");
  }

  private static Evidence failed(String summary) {
    return Evidence.of(CHECK, Outcome.FAILED, summary);
  }
}
