package dev.sluice.views.wizard;

import dev.sluice.model.evidence.Connection;
import dev.sluice.model.evidence.Evidence;
import dev.sluice.model.evidence.Topology;
import dev.sluice.model.inventory.Scan;
import dev.sluice.model.playbook.Gate;
import dev.sluice.model.rollout.Assessment;
import dev.sluice.model.rollout.Status;
import dev.sluice.model.rollout.Verdict;
import dev.sluice.views.desk.Desk;
import dev.sluice.views.forms.LoginPrompt;
import dev.sluice.views.parts.Mark;
import dev.sluice.views.parts.Tone;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.Stream;
import javafx.application.Platform;

/**
 * The runs under way. One goes on while other screens show, and is still seen when its own returns.
 */
final class Runs {
  private final Wizard wizard;
  private final Desk desk;
  private final Set<String> underWay = new HashSet<>();

  Runs(Wizard wizard, Desk desk) {
    this.wizard = wizard;
    this.desk = desk;
  }

  boolean underWay(String name) {
    return underWay.contains(name);
  }

  void start(String name) {
    desk.dismiss();
    underWay.add(name);
    wizard.runChanged(name);
    LoginPrompt listener = listener(name);
    desk.work()
        .start(
            "Probing " + name,
            _ -> desk.workbench().run(name, listener.forThisJob()),
            ran -> {
              wizard.show(name, ran);
              end(name);
              if (wizard.shows(name)) {
                sayWhatWasFound(ran);
              }
            },
            problem -> {
              end(name);
              desk.tell(Tone.BAD, problem);
            });
  }

  private void end(String name) {
    underWay.remove(name);
    wizard.runChanged(name);
  }

  private LoginPrompt listener(String name) {
    var arriving = new ConcurrentLinkedQueue<Evidence>();
    return new LoginPrompt(desk) {
      @Override
      public void connection(Connection connection) {
        Platform.runLater(() -> wizard.connected(name, connection));
      }

      @Override
      public void result(Evidence result) {
        arriving.add(result);
        Platform.runLater(() -> {
          List<Evidence> batch =
              Stream.generate(arriving::poll).takeWhile(Objects::nonNull).toList();
          if (!batch.isEmpty() && underWay(name)) {
            wizard.arrived(name, batch);
          }
        });
      }
    };
  }

  /** The gate in view may be far from what the probes found, so that is said too. */
  private void sayWhatWasFound(Assessment ran) {
    if (ran.rollout().run().isEmpty()) {
      desk.tell(Tone.HERE, "Scanned: " + ran.rollout().scan().map(Scan::summary).orElse("") + ".");
      return;
    }
    Optional<Verdict> worst =
        Verdict.blockers(ran.verdicts().stream().filter(Verdict::onTheWire).toList()).stream()
            .findFirst();
    if (ran.topology() == Topology.LEGACY_ONLY
        && ran.rollout().gates().stream()
            .limit(ran.rollout().passed().size() + 1L)
            .noneMatch(gate -> gate.is(Gate.Trait.ROLLBACK_POINT))) {
      desk.tell(
          Tone.HERE,
          "The server is legacy-only, as expected before the migration. Work through this stage's"
              + " checks.");
    } else if (worst.isEmpty()) {
      desk.tell(Tone.GOOD, "Every required probe holds. " + ran.topology().meaning());
    } else if (!ran.blockers().contains(worst.get())) {
      Gate gate = ran.rollout().playbook().gateOf(worst.get().check());
      desk.tell(
          Mark.of(worst.get()).tone(),
          String.join(
                  " ",
                  worst.get().status() == Status.FAILED
                      ? ""
                      : "No probe failed, but not all could tell.",
                  worst.get().sentence(),
                  worst.get().detail())
              .strip(),
          () -> wizard.open(gate));
    }
  }
}
