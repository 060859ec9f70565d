/* No index on the device: it would make every save rewrite a page for each sensor. Questions read latest_events. */
CREATE TABLE events (
    microseconds INTEGER PRIMARY KEY,
    device TEXT NOT NULL, attribute TEXT NOT NULL, value TEXT NOT NULL, cause TEXT NOT NULL, detail TEXT NOT NULL
);
CREATE TABLE latest_events (
    microseconds INTEGER NOT NULL,
    device TEXT NOT NULL, attribute TEXT NOT NULL, value TEXT NOT NULL, cause TEXT NOT NULL, detail TEXT NOT NULL,
    PRIMARY KEY (device, attribute, value)
) WITHOUT ROWID;
CREATE TABLE last_actions (origin TEXT PRIMARY KEY, action TEXT NOT NULL);
