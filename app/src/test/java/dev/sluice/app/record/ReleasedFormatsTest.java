package dev.sluice.app.record;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sluice.app.support.Operator;
import dev.sluice.app.support.Released;
import dev.sluice.app.wire.Json;
import dev.sluice.model.evidence.Evidence;
import dev.sluice.model.evidence.Outcome;
import dev.sluice.model.rollout.Verification;
import dev.sluice.persistence.record.Verifier;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

final class ReleasedFormatsTest {
  @ParameterizedTest
  @CsvSource({"1, INCONCLUSIVE", "2, PASSED", "3, PASSED"})
  void whatWasStoredOpensWhole(int format, Outcome ofItsExport, @TempDir Path folder)
      throws IOException {
    Released.unpack(format, folder);
    var operator = new Operator(folder);

    // As this version itself would: a page that is worded differently needs a new version number.
    Verification old =
        Verifier.verify(
            folder.resolve("record"), null, "sluice/" + System.getProperty("sluice.version"));
    assertThat(old.outcome()).as(old.results().toString()).isEqualTo(ofItsExport);
    assertThat(old.results())
        .filteredOn(result -> Set.of("chain", "gates").contains(result.check()))
        .extracting(Evidence::outcome)
        .containsExactly(Outcome.PASSED, Outcome.PASSED);

    assertThat(operator.json("status").standings())
        .contains("orders-mcp signed", "dropped abandoned");
    JsonNode exported = Json.MAPPER.readTree(folder.resolve("record/record.json"));
    JsonNode again = operator.record("orders-mcp");
    for (String key : List.of("endpoint", "checks", "drain", "journal")) {
      assertThat(again.path(key)).as(key).isEqualTo(exported.path(key));
    }
    assertThat(operator.ok("history billing").out())
        .contains("Scanned the source", "waived pins.exact", "Rolled back");
    operator.ok("edit billing --name invoices");
    operator.ok("deployed invoices next");
    for (JsonNode endpoint : operator.json("status").json().path("endpoints")) {
      operator.ok("verify", operator.export(endpoint.path("name").asString()));
    }
  }
}
