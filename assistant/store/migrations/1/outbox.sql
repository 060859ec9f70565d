CREATE TABLE outbox (
    id INTEGER PRIMARY KEY,
    at REAL NOT NULL,
    text TEXT NOT NULL,
    kind TEXT NOT NULL,
    calls TEXT NOT NULL,
    about TEXT,
    delivered INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX outbox_by_time ON outbox (at);
CREATE TABLE deliveries (channel TEXT PRIMARY KEY, last_id INTEGER NOT NULL);
