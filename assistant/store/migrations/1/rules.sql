CREATE TABLE rules (kind TEXT NOT NULL, key TEXT NOT NULL, definition TEXT NOT NULL, PRIMARY KEY (kind, key));
CREATE TABLE paused_rules (key TEXT PRIMARY KEY);
