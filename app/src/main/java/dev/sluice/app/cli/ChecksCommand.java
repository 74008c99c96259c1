package dev.sluice.app.cli;

import static dev.sluice.model.text.Words.slug;
import static java.util.function.Predicate.not;
import static java.util.stream.Collectors.joining;

import dev.sluice.model.playbook.Check;
import dev.sluice.model.playbook.Gate;
import dev.sluice.model.playbook.McpMigration;
import dev.sluice.model.playbook.Playbooks;
import java.util.Map;
import java.util.stream.Stream;
import picocli.CommandLine.Command;

@Command(name = "checks", description = "List every check, as Markdown.")
final class ChecksCommand extends Verb {
  @Override
  int run() {
    print(
        () ->
            "# Checks\n\n`sluice checks` prints this page from the declarations in the code.\n"
                + Playbooks.ALL.stream()
                    .map(playbook ->
                        "\n## "
                            + playbook.title()
                            + "\n"
                            + playbook.gates().stream()
                                .map(ChecksCommand::section)
                                .collect(joining()))
                    .collect(joining()),
        () ->
            Map.of(
                "gates",
                McpMigration.PLAYBOOK.gates(),
                "playbooks",
                Playbooks.ALL.stream()
                    .map(playbook -> Map.of("id", playbook.id(), "gates", playbook.gates()))
                    .toList()));
    return ExitCode.OK;
  }

  private static String section(Gate gate) {
    return "\n### Gate %s: %s\n\n| Check | Kind | Expects | Fix | Source |\n|---|---|---|---|---|\n"
            .formatted(gate.id(), gate.title())
        + gate.checks().stream()
            .map(check ->
                "| `%s`: %s | %s | %s | %s | %s |\n"
                    .formatted(
                        check.id(),
                        plain(check.title()),
                        kind(check),
                        plain(check.expectation()),
                        plain(check.fix()),
                        check.source()))
            .collect(joining());
  }

  private static String kind(Check check) {
    return Stream.of(
            check.test() == 0 ? "" : "test " + check.test(),
            slug(check.need()).replace('-', ' '),
            slug(check.contract()),
            check.rule().attestable() ? "may be attested" : "")
        .filter(not(String::isEmpty))
        .collect(joining(", "));
  }

  private static String plain(String text) {
    return text.replaceAll("[*_]", "\\\\$0");
  }
}
