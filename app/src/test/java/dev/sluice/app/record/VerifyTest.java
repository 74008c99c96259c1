package dev.sluice.app.record;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sluice.app.demo.server.DemoServer.Artifact;
import dev.sluice.app.interop.ProvingGround;
import dev.sluice.app.support.Operator;
import dev.sluice.app.support.Repository;
import dev.sluice.app.support.WithServer;
import dev.sluice.app.wire.Json;
import dev.sluice.model.evidence.Digest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

final class VerifyTest extends WithServer {
  @Test
  void changingOrRemovingAnyFileOrAddingOneIsNamed() throws Exception {
    reachPromotion(Artifact.STATELESS);
    operator.attest("orders", "canary.no-worse", "--attach=" + operator.write("proof.txt", "Seen"));
    operator.ok("sign orders --by signer@example.com --key", key("signer"));
    Path record = operator.export("orders");
    List<Path> files;
    try (Stream<Path> all = Files.walk(record)) {
      files = all.filter(Files::isRegularFile).toList();
    }
    assertThat(files).hasSizeGreaterThan(9);

    for (Path file : files) {
      byte[] was = Files.readAllBytes(file);
      Files.writeString(file, "\n", StandardOpenOption.APPEND);
      assertThat(operator.run("verify", record).exits(1).out())
          .contains(record.relativize(file).toString());
      Files.delete(file);
      assertThat(operator.run("verify", record).exits(1).out())
          .contains(record.relativize(file) + " was removed");
      Files.write(file, was);
    }
    operator.ok("verify", record);
    Files.writeString(record.resolve("documents/.extra"), "");
    assertThat(operator.run("verify", record).exits(1).out())
        .contains("documents/.extra was added");
  }

  @Test
  void onlyAnAllowedSignersOwnKeyPasses() throws Exception {
    reachPromotion(Artifact.STATELESS);
    Path signer = key("signer");
    Path other = key("other");
    operator.ok("sign orders --by signer@example.com --key", signer);
    Path record = operator.export("orders");

    assertThat(
            operator
                .ok(
                    "verify",
                    record,
                    "--allowed-signers",
                    allowed(Map.of("signer", signer, "other", other)))
                .out())
        .contains("key of signer@example.com");
    assertThat(
            ProvingGround.exec(
                record,
                "sh",
                "-c",
                "ssh-keygen -Y verify -n sluice -f ../allowed -I signer@example.com -s"
                    + " SHA256SUMS.sig < SHA256SUMS"))
        .contains("Good");
    assertThat(
            operator
                .run("verify", record, "--allowed-signers", allowed(Map.of("signer", other)))
                .exits(1)
                .out())
        .contains("not an allowed signer's");
    assertThat(
            operator
                .run(
                    "verify",
                    record,
                    "--allowed-signers",
                    allowed(Map.of("signer", other, "other", signer)))
                .exits(1)
                .out())
        .contains("another signer's key");

    Files.delete(record.resolve("SHA256SUMS.sig"));
    ProvingGround.exec(
        record, "ssh-keygen", "-Y", "sign", "-n", "sluice", "-f", other.toString(), "SHA256SUMS");
    assertThat(operator.run("verify", record).exits(1).out()).contains("but the sign-off names");
  }

  @Test
  void aKeyThatDoesNotSignLeavesNoSignOff() throws Exception {
    reachPromotion(Artifact.STATELESS);
    Path key = key("signer");
    Files.delete(key);

    assertThat(operator.run("sign orders --by Signer --key", key + ".pub").exits(2).err())
        .contains("Nothing was signed");
    assertThat(
            operator
                .run("sign orders --by Signer --key", operator.write("text", "no key"))
                .exits(2)
                .err())
        .contains("cannot be used as an SSH key");
    assertThat(status().json().path("standing").asString()).isEqualTo("ready");

    operator.ok("sign orders --by Signer");
    assertThat(
            operator
                .run(
                    "verify",
                    operator.export("orders"),
                    "--allowed-signers",
                    allowed(Map.of("signer", key)))
                .exits(1)
                .out())
        .contains("No key signed");
  }

  @Test
  void makingTheSumsAgainDoesNotHideAnEdit() throws Exception {
    reachPromotion(Artifact.STATELESS);
    operator.ok("sign orders --by Signer");

    Path page = operator.export("orders");
    Files.writeString(
        page.resolve("record.md"),
        Files.readString(page.resolve("record.md")).replace("attested", "probed"));
    assertThat(resummed(page).summary("pages"))
        .isEqualTo("record.md does not say what the journal does.");

    assertThat(
            resummed(edited(false, json -> entry(json, "attested").put("by", "Someone else")))
                .summary("chain"))
        .matches("Entry 3 of orders does not match its digest.*");
    assertThat(
            resummed(
                    edited(
                        false,
                        json -> json.withArray("journal").remove(json.path("journal").size() - 1)))
                .summary("chain"))
        .contains("entries were removed");
    assertThat(
            resummed(edited(true, json -> entry(json, "attested").put("outcome", "failed")))
                .summary("gates"))
        .contains("Gate 1 (entry 6) was not open");
    assertThat(
            resummed(
                    edited(
                        true,
                        json ->
                            entry(json, "gate-passed")
                                .withObject("/reliedOn/0/ruling")
                                .put("provenance", "probed")))
                .summary("gates"))
        .contains("misstates inventory.complete");
    assertThat(
            resummed(
                    edited(
                        true,
                        json -> json.withArray("journal").remove(json.path("journal").size() - 1)))
                .summary("gates"))
        .contains("does not end in a sign-off");
  }

  @Test
  void aRecordCarriesWhatItsStagingEndpointAndItsSourceShowed() throws IOException {
    reachPromotion(Artifact.STATELESS);
    operator.ok("sign orders --by Signer");
    var repository =
        new Repository(operator.folder.resolve("source")).npm("0.20.1", "2.0.0", "6.0.1").commit();
    server.deploy(Artifact.LEGACY_ONLY);
    operator.ok(
        "add live --after orders",
        server.url(),
        Operator.CANARY,
        Operator.PARAM_TOOL,
        "--source",
        repository.folder);
    operator.prepare("live", "stateless");
    server.deploy(Artifact.STATELESS);
    operator.reachPromotion("live");
    operator.ok("sign live --by Signer");
    repository.write("src/index.ts", "// Changed since.");
    operator.ok("rolled-back orders --reason Later");

    Path record = operator.export("live");
    operator.ok("verify", record);
    RecordTest.assertFitsSchema(record);
    assertThat(operator.record("live").at("/versions/commit").asString()).hasSize(40);
  }

  private Path key(String name) throws Exception {
    ProvingGround.exec(
        operator.folder, "ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-C", name, "-f", name);
    return operator.folder.resolve(name);
  }

  private Path allowed(Map<String, Path> keys) throws IOException {
    var lines = new StringBuilder();
    for (var key : keys.entrySet()) {
      lines
          .append(key.getKey())
          .append("@example.com ")
          .append(Files.readString(Path.of(key.getValue() + ".pub")));
    }
    return operator.write("allowed", lines.toString());
  }

  private static ObjectNode entry(ObjectNode json, String kind) {
    return json.path("journal")
        .valueStream()
        .filter(row -> row.path("kind").asString().equals(kind))
        .findFirst()
        .orElseThrow()
        .withObject("/entry");
  }

  /**
   * A fresh export with its record.json edited, and its chain made again as the schema describes
   * it.
   */
  private Path edited(boolean rechain, Consumer<ObjectNode> edit) throws IOException {
    Path record = operator.export("orders");
    var json = (ObjectNode) Json.MAPPER.readTree(record.resolve("record.json"));
    edit.accept(json);
    String digest = "";
    for (JsonNode row : rechain ? json.path("journal") : Json.object()) {
      digest =
          Digest.of(
                  String.join(
                      "\n",
                      digest,
                      row.path("position").asString(),
                      "orders",
                      row.path("at").asString(),
                      row.path("kind").asString(),
                      row.path("entry").toString()))
              .hex();
      ((ObjectNode) row).put("digest", digest);
      json.put("lastDigest", digest);
    }
    Files.writeString(record.resolve("record.json"), json.toString());
    return record;
  }

  private Operator.Result resummed(Path record) throws Exception {
    ProvingGround.exec(
        record, "sh", "-c", "export LC_ALL=C; sha256sum documents/* record.* > SHA256SUMS");
    Operator.Result result = operator.json("verify", record).exits(1);
    assertThat(result.outcome("sums")).isEqualTo("passed");
    return result;
  }
}
