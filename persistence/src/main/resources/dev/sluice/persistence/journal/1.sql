-- AUTOINCREMENT remembers the highest position ever used, which shows a deleted last row.
CREATE TABLE entry (
  position INTEGER PRIMARY KEY AUTOINCREMENT,
  endpoint TEXT NOT NULL,
  at       TEXT NOT NULL,
  kind     TEXT NOT NULL,
  digest   TEXT NOT NULL,
  body     TEXT NOT NULL
) STRICT;

CREATE INDEX entry_by_endpoint ON entry (endpoint, position);

CREATE TABLE document (
  digest TEXT PRIMARY KEY,
  bytes  BLOB NOT NULL
) STRICT;

-- Eight bytes for each log event, so that overlapping imports count once.
CREATE TABLE counted_event (
  rollout INTEGER NOT NULL REFERENCES entry,
  minute  INTEGER NOT NULL,
  digests BLOB NOT NULL,
  PRIMARY KEY (rollout, minute)
) STRICT;

CREATE TRIGGER entry_kept BEFORE DELETE ON entry
BEGIN SELECT RAISE(ABORT, 'the journal only grows'); END;

CREATE TRIGGER entry_unchanged BEFORE UPDATE ON entry
BEGIN SELECT RAISE(ABORT, 'the journal only grows'); END;

CREATE TRIGGER document_kept BEFORE DELETE ON document
BEGIN SELECT RAISE(ABORT, 'the journal only grows'); END;

CREATE TRIGGER document_unchanged BEFORE UPDATE ON document
BEGIN SELECT RAISE(ABORT, 'the journal only grows'); END;
