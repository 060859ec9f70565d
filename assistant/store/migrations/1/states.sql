CREATE TABLE device_states (id INTEGER PRIMARY KEY CHECK (id = 1), snapshot BLOB NOT NULL);
