-- `item` is the whole record as JSON. The other columns are copies, to search by.
CREATE TABLE schedule (
    id TEXT PRIMARY KEY,
    kind TEXT NOT NULL,
    state TEXT NOT NULL,
    due REAL NOT NULL,
    zone TEXT,
    set_at REAL NOT NULL,
    item TEXT NOT NULL
);
CREATE INDEX schedule_by_due ON schedule (state, kind, due);
CREATE INDEX schedule_by_zone ON schedule (zone);
CREATE INDEX schedule_by_age ON schedule (set_at);

CREATE TABLE schedule_words (word TEXT NOT NULL, id TEXT NOT NULL, PRIMARY KEY (word, id)) WITHOUT ROWID;
CREATE INDEX schedule_words_by_id ON schedule_words (id);
