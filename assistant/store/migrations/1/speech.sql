-- At most one row. `configured` is audio.volume as it stood when `volume` was chosen.
CREATE TABLE speech_controls (
    id INTEGER PRIMARY KEY CHECK (id = 1), muted INTEGER NOT NULL, volume INTEGER NOT NULL, configured INTEGER NOT NULL
);
