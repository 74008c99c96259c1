package dev.sluice.persistence.record;

import dev.sluice.model.evidence.Digest;
import dev.sluice.model.rollout.Entry;
import dev.sluice.model.rollout.Recorded;
import dev.sluice.model.rollout.Rollout;
import dev.sluice.model.text.Words;
import dev.sluice.persistence.journal.Row;
import dev.sluice.persistence.journal.StoredJson;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;

/**
 * What a record is made from: the journal when it is written, and the folder when it is checked.
 *
 * @param rows an endpoint's whole chain, by its name
 */
record Sources(Function<String, List<Row>> rows, Function<Digest, byte[]> documents) {
  <T> T load(Digest digest, Class<T> type) {
    return StoredJson.MAPPER.readValue(documents.apply(digest), type);
  }

  /** The files that a rollout's entries refer to, by their names in the folder. */
  static Map<String, Digest> referredTo(Rollout rollout) {
    var files = new TreeMap<String, Digest>();
    for (Recorded<?> recorded : rollout.history()) {
      recorded.entry().documents().forEach(digest -> files.put(nameOf(digest), digest));
      if (recorded.entry() instanceof Entry.Attested word && word.attachment() != null) {
        files.put(nameOf(word.attachment()), word.attachment().digest());
      }
    }
    return files;
  }

  static String nameOf(Entry.Attachment attachment) {
    return "attachments/"
        + attachment.digest().brief()
        + "-"
        + Words.shorten(attachment.name(), 80).replaceAll("[^\\w.-]", "_");
  }

  static String nameOf(Digest document) {
    return "documents/" + document.hex() + ".json";
  }
}
