package dev.sluice.app.options;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.sluice.app.support.Operator;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

final class ImportTest {
  private static final String CLEAN =
      """
      name,url,tool,origin,browser,after
      orders,https://orders.example.com/mcp,get_status,https://a.example.com https://b.example.com,yes,0.20
      0.20,https://staging.example.com/mcp,,,no,
      """;

  private Operator operator;

  @BeforeEach
  void start(@TempDir Path folder) {
    operator = new Operator(folder);
  }

  static Stream<Arguments> asPeopleSaveThem() {
    return Stream.of(
        arguments("a.csv", CLEAN.getBytes(UTF_8)),
        arguments(
            "a.csv", ("\uFEFF" + CLEAN.replace(',', ';').replace("\n", "\r\n")).getBytes(UTF_8)),
        arguments("a.txt", ("\uFEFF" + CLEAN.replace(',', '\t')).getBytes(UTF_16LE)),
        arguments(
            "a.csv",
            ("sep=,\nOur endpoints, by name\n,,,\n"
                    + CLEAN
                        .replace("name,url,tool,origin", " Name ,MCP URL,Canary,ORIGINS")
                        .replace("yes", "TRUE")
                    + "\n,,\n")
                .getBytes(UTF_8)),
        arguments(
            "a.YAML",
            """
            defaults: &usual {tool: get_status, browser: no}
            endpoints:
              - <<: *usual
                name: orders
                URL: https://orders.example.com/mcp
                origins: [https://a.example.com, https://b.example.com]
                browser: true
                after: 0.20
              - {name: 0.20, url: "https://staging.example.com/mcp", tool: ~}
            """
                .getBytes(UTF_8)),
        arguments(
            "a.yml",
            """
            orders: {url: "https://orders.example.com/mcp", tools: [get_status], origin: "https://a.example.com, https://b.example.com", browser: yes, after: 0.20}
            0.20: {url: "https://staging.example.com/mcp"}
            """
                .getBytes(UTF_8)));
  }

  @ParameterizedTest
  @MethodSource("asPeopleSaveThem")
  void givesWhatAddWould(String name, byte[] saved) throws IOException {
    Path file = Files.write(operator.folder.resolve(name), saved);
    assertThat(operator.ok("import --dry-run", file).out()).contains("Would add 2 endpoints");
    assertThat(operator.ok("import", file).out())
        .contains("Added 2 endpoints")
        .doesNotContain("Ignored");
    assertThat(operator.ok("import", file).out()).contains("Added 0 endpoints");

    var typist = new Operator(Files.createDirectory(operator.folder.resolve("typed")));
    typist.ok("add 0.20 https://staging.example.com/mcp");
    typist.ok(
        "add orders https://orders.example.com/mcp --tool get_status --origin https://a.example.com"
            + " --origin https://b.example.com --browser --after 0.20");
    for (String endpoint : List.of("orders", "0.20")) {
      assertThat(operator.record(endpoint).path("endpoint"))
          .isEqualTo(typist.record(endpoint).path("endpoint"));
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          bad,example.com/mcp                      | Line 4: 'example.com/mcp' is not an http
          orders,https://other.example.com/mcp     | Line 4: Line 2 has the name 'orders' too
          bad,https://b.example.com,,,maybe        | Line 4: Its browser is 'maybe'
          bad,https://b.example.com,,,,nowhere     | Line 4: There is no endpoint 'nowhere'
          bad,https://b.example.com,,,,,extra      | Line 4: It has more cells
          bad,https://b.example.com,t={            | Line 4: A tool's arguments are not JSON
          bad                                      | Line 4: A URL is needed
          """)
  void aBadLineIsNamedAndNothingIsImported(String line, String message) {
    assertThat(operator.run("import", operator.write("a.csv", CLEAN + line)).exits(2).err())
        .contains(message);
    assertThat(operator.json("status").json().path("endpoints")).isEmpty();
  }

  @Test
  void aColumnThatIsNoSettingIsNamedAndNeverKept() throws IOException {
    Path file = operator.write("a.csv", "url,Token\nhttps://mcp.orders.example.com/mcp,s3cret\n");
    assertThat(operator.ok("import", file).out())
        .contains("orders", "Ignored, since they are no setting: Token");
    Files.delete(file);
    assertThat(operator.everything()).doesNotContain("s3cret");
  }

  @Test
  void anEndpointThatDiffersIsNotChanged() {
    operator.ok("add orders https://elsewhere.example.com/mcp");
    assertThat(operator.run("import", operator.write("a.csv", CLEAN)).exits(2).err())
        .contains("Line 2", "other settings");
    assertThat(operator.json("status").json().path("endpoints")).hasSize(1);
  }
}
