-- Every change to the map, with the map and its recent snapshots after it. The last row is the present.
CREATE TABLE changes (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  kind TEXT NOT NULL,
  map TEXT NOT NULL,
  history TEXT NOT NULL
);

-- Each note is stored once, with the changes between which it was part of the state. `vector` is its
-- text's embedding, or NULL until that has been worked out.
CREATE TABLE notes (
  note TEXT NOT NULL,
  added INTEGER NOT NULL REFERENCES changes ON DELETE CASCADE,
  removed INTEGER REFERENCES changes ON DELETE SET NULL,
  vector BLOB
);
CREATE INDEX notes_by_removed ON notes (removed);

-- `line` is the run's line of runs.jsonl. A line that was taken in from that file has no provenance.
CREATE TABLE runs (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  line BLOB NOT NULL,
  transcript TEXT,
  conversation TEXT,
  cursor TEXT,
  change INTEGER REFERENCES changes ON DELETE SET NULL,
  provenance TEXT
);
CREATE INDEX runs_by_transcript ON runs (transcript);

-- The hash of a conversation's text up to each turn that has been read.
CREATE TABLE cursors (
  hash TEXT NOT NULL,
  conversation TEXT NOT NULL,
  is_end INTEGER NOT NULL,
  change INTEGER NOT NULL REFERENCES changes ON DELETE CASCADE
);
CREATE INDEX cursors_by_hash ON cursors (hash);

-- What must not come back, by hash alone: a phrase, a note, a conversation, or a line of runs.jsonl.
CREATE TABLE tombstones (kind TEXT NOT NULL, value TEXT NOT NULL, PRIMARY KEY (kind, value));

-- A job is a session's file, or else a source folder and a `conversation` in it. Only the second kind is kept once done.
CREATE TABLE jobs (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  path TEXT NOT NULL,
  conversation TEXT NOT NULL,
  attempts INTEGER NOT NULL DEFAULT 0,
  error TEXT,
  done INTEGER NOT NULL DEFAULT 0,
  UNIQUE (conversation, path)
);
CREATE INDEX jobs_by_done ON jobs (done);

-- Requests that were marked to count once, by the hashes of their mark and their content.
CREATE TABLE receipts (
  mark TEXT PRIMARY KEY,
  request TEXT NOT NULL,
  run INTEGER NOT NULL,
  touched INTEGER NOT NULL,
  connected INTEGER NOT NULL,
  founded INTEGER NOT NULL
);

-- What each exported file held when the store last read or wrote it.
CREATE TABLE exports (name TEXT PRIMARY KEY, seen TEXT NOT NULL);
