package dev.sluice.app.cli;

import static dev.sluice.model.text.Words.slug;

import dev.sluice.model.rollout.Status;
import dev.sluice.model.rollout.Verdict;
import dev.sluice.model.text.Words;
import java.io.StringWriter;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** Checks as JUnit XML. What is unknown is an error, never a skip: CI shows skips as green. */
final class JunitOutput {
  /** A test case, with the element that marks it as anything but a pass. */
  private record Case(String name, String mark, String message) {}

  private JunitOutput() {}

  static String write(Map<String, List<Verdict>> suites) {
    var text = new StringWriter();
    try {
      XMLStreamWriter xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(text);
      xml.writeStartDocument("UTF-8", "1.0");
      xml.writeStartElement("testsuites");
      for (var suite :
          new TreeMap<>(suites.isEmpty() ? Map.of("sluice", List.<Verdict>of()) : suites)
              .entrySet()) {
        suite(xml, clean(suite.getKey()), cases(suite.getValue()));
      }
      xml.writeEndDocument();
    } catch (XMLStreamException e) {
      throw new IllegalStateException("A string cannot fail to be written", e);
    }
    return text.toString();
  }

  private static List<Case> cases(List<Verdict> verdicts) {
    if (verdicts.isEmpty()) {
      return List.of(new Case("checks", "error", "No check was judged."));
    }
    return verdicts.stream()
        .flatMap(verdict ->
            verdict.shown().stream()
                .map(result -> {
                  Status status = verdict.statusOf(result);
                  String mark =
                      status == Status.PASSED
                          ? ""
                          : status.holds() || !verdict.required()
                              ? "skipped"
                              : status == Status.FAILED ? "failure" : "error";
                  return new Case(
                      verdict.check().id()
                          + (result.route() == null ? "" : ", " + result.route().label()),
                      mark,
                      (verdict.required() ? "" : "advice, ")
                          + slug(status)
                          + ": "
                          + result.summary()
                          + (status == Status.FAILED ? " Fix: " + verdict.check().fix() : ""));
                }))
        .toList();
  }

  private static void suite(XMLStreamWriter xml, String name, List<Case> cases)
      throws XMLStreamException {
    xml.writeCharacters("\n");
    xml.writeStartElement("testsuite");
    xml.writeAttribute("name", name);
    xml.writeAttribute("tests", String.valueOf(cases.size()));
    for (String mark : List.of("failure", "error", "skipped")) {
      xml.writeAttribute(
          mark.equals("skipped") ? mark : mark + "s",
          String.valueOf(cases.stream().filter(one -> one.mark().equals(mark)).count()));
    }
    for (Case one : cases) {
      xml.writeCharacters("\n  ");
      xml.writeStartElement("testcase");
      xml.writeAttribute("classname", name);
      xml.writeAttribute("name", clean(one.name()));
      if (!one.mark().isEmpty()) {
        xml.writeEmptyElement(one.mark());
        xml.writeAttribute("message", clean(one.message()));
      }
      xml.writeEndElement();
    }
    xml.writeEndElement();
  }

  /** XML 1.0 cannot hold these at all, even escaped. */
  private static String clean(String text) {
    return Words.printable(text).replaceAll("[\\p{Cs}\\uFFFE\\uFFFF]", "?");
  }
}
