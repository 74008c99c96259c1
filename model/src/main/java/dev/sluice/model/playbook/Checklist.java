package dev.sluice.model.playbook;

import dev.sluice.model.playbook.Check.Contract;
import dev.sluice.model.playbook.Check.Need;
import java.util.ArrayList;
import java.util.List;

/** Collects one group of declarations, in the order they are written. */
final class Checklist {
  private final List<Check> checks = new ArrayList<>();
  private final Contract usualContract;
  private final String usualSource;

  Checklist(Contract contract, String source) {
    usualContract = contract;
    usualSource = source;
  }

  Declaration declare(String id, String title) {
    return new Declaration(id, title);
  }

  List<Check> all() {
    return List.copyOf(checks);
  }

  /** A check being declared. It is required unless it says otherwise. */
  final class Declaration {
    private final String id;
    private final String title;
    private String expectation = "";
    private String fix = "";
    private String source = usualSource;
    private Contract contract = usualContract;
    private Need need = Need.REQUIRED;
    private int test;

    private Declaration(String id, String title) {
      this.id = id;
      this.title = title;
    }

    Declaration expects(String text) {
      expectation = text;
      return this;
    }

    Declaration fix(String text) {
      fix = text;
      return this;
    }

    Declaration source(String text) {
      source = text;
      return this;
    }

    Declaration contract(Contract side) {
      contract = side;
      return this;
    }

    Declaration need(Need weight) {
      need = weight;
      return this;
    }

    Declaration advice() {
      return need(Need.ADVICE);
    }

    Declaration test(int number) {
      test = number;
      return this;
    }

    Check probed() {
      return judged(Rule.of(Rule.Basis.PROBE));
    }

    Check judged(Rule rule) {
      var check = new Check(id, title, expectation, fix, source, contract, need, test, rule);
      checks.add(check);
      return check;
    }
  }
}
