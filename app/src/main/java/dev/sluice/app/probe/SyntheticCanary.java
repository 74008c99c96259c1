package dev.sluice.app.probe;

import static java.util.Objects.requireNonNullElse;

import dev.sluice.app.wire.Parallel;
import dev.sluice.app.wire.Wire;
import dev.sluice.model.endpoint.ProbeSettings;
import dev.sluice.model.evidence.Evidence;
import dev.sluice.model.evidence.Exit;
import dev.sluice.model.evidence.Lane;
import dev.sluice.model.evidence.Outcome;
import dev.sluice.model.evidence.Route;
import dev.sluice.model.playbook.PromotionChecks;
import dev.sluice.model.usecase.Prober;
import java.util.List;

/** A bounded number of calls of the approved tool, one at a time in each era. */
record SyntheticCanary(Wire wire, ProbeSettings settings) {
  private static final int CALLS = 20;

  List<Evidence> run() {
    var results = new Results(wire.redactor(), Prober.Listener.NONE);
    List<Route> routes =
        List.of(
            new Route(Lane.STATELESS, settings.url()),
            new Route(Lane.LEGACY, requireNonNullElse(settings.legacyUrl(), settings.url())));
    List<Contact> contacts = Parallel.map(routes, route -> Contact.open(wire, route, _ -> {}));
    List<Offer> offers =
        Parallel.map(
            contacts,
            contact -> contact.reach() == Contact.Reach.READY ? Offer.read(contact) : Offer.NONE);
    var toolbox = new Toolbox(settings.tools(), () -> offers);
    return Parallel.map(
        List.of(0, 1),
        lane ->
            results.file(
                PromotionChecks.CANARY,
                routes.get(lane),
                () -> calls(toolbox, contacts.get(lane), offers.get(lane))));
  }

  private static Seen calls(Toolbox toolbox, Contact contact, Offer offer) {
    if (contact.reach() != Contact.Reach.READY) {
      return Seen.inconclusive(contact.trouble(), contact.control());
    }
    Seen seen = Seen.inconclusive("No call was made.");
    for (int call = 1; call <= CALLS; call++) {
      seen = toolbox.canary(contact, offer);
      if (seen.outcome() != Outcome.PASSED) {
        return seen.saying("That was call %d of %d.".formatted(call, CALLS));
      }
    }
    return new Seen(
        Outcome.PASSED,
        "Synthetic: %d clean calls in each era.".formatted(CALLS),
        Exit.SYNTHETIC_CANARY,
        seen.replies());
  }
}
