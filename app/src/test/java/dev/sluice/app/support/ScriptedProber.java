package dev.sluice.app.support;

import dev.sluice.model.catalog.Catalog;
import dev.sluice.model.endpoint.ProbeSettings;
import dev.sluice.model.evidence.Evidence;
import dev.sluice.model.evidence.Topology;
import dev.sluice.model.evidence.Transcript;
import dev.sluice.model.rollout.Run;
import dev.sluice.model.usecase.Prober;
import java.nio.file.Path;
import java.util.List;

/** Reports whatever it is told to, for tests of what follows from a run. */
public class ScriptedProber implements Prober {
  protected Topology topology = Topology.STATELESS;
  protected List<Evidence> results = List.of();

  @Override
  public Report probe(ProbeSettings settings, boolean laneRetired, Listener listener) {
    return new Report(
        new Run(topology, topology != Topology.STATELESS, List.of(), results, List.of(), 0, 0, 0),
        new Catalog(List.of()),
        new Transcript(List.of()));
  }

  @Override
  public Report glance(ProbeSettings settings, Listener listener) {
    throw new UnsupportedOperationException();
  }

  @Override
  public Report glanceAgain(ProbeSettings settings) {
    throw new UnsupportedOperationException();
  }

  @Override
  public Logins loginTest(ProbeSettings settings, Listener listener) {
    throw new UnsupportedOperationException();
  }

  @Override
  public List<String> argumentProblems(Catalog.Item tool, String arguments) {
    throw new UnsupportedOperationException();
  }

  @Override
  public Catalog readCatalog(Path file) {
    throw new UnsupportedOperationException();
  }

  @Override
  public Trial syntheticCanary(ProbeSettings settings, Listener listener) {
    throw new UnsupportedOperationException();
  }
}
