CREATE TABLE rules (kind TEXT NOT NULL, key TEXT NOT NULL, definition TEXT NOT NULL, PRIMARY KEY (kind, key));
CREATE TABLE paused_rules (key TEXT PRIMARY KEY);
CREATE TABLE rule_waits (rule TEXT NOT NULL, device TEXT NOT NULL, ends REAL NOT NULL, PRIMARY KEY (rule, device));
