CREATE TABLE home_place (location TEXT PRIMARY KEY, place TEXT NOT NULL);
