CREATE TABLE lists (name TEXT PRIMARY KEY);
CREATE TABLE list_items (id INTEGER PRIMARY KEY, list TEXT NOT NULL, text TEXT NOT NULL);
CREATE INDEX list_items_by_list ON list_items (list);
