-- The journal is the truth: its rows are only ever added.
CREATE TABLE journal (
    match_id TEXT NOT NULL REFERENCES matches (id),
    seq      INTEGER NOT NULL, -- from 0; two writers cannot both take one number
    entry    TEXT NOT NULL,    -- JSON
    PRIMARY KEY (match_id, seq)
) WITHOUT ROWID;

-- For lists. All but hand can be rebuilt from the journal. Times are Unix milliseconds.
CREATE TABLE matches (
    id      TEXT PRIMARY KEY,
    started INTEGER NOT NULL,
    changed INTEGER NOT NULL,
    variant TEXT NOT NULL,
    state   TEXT NOT NULL CHECK (state IN ('open', 'over', 'abandoned')),
    match   TEXT NOT NULL,             -- JSON, as in an archive
    hand    TEXT NOT NULL DEFAULT '{}' -- JSON: what is set for the deal being played
);
CREATE INDEX matches_by_start ON matches (started);
CREATE INDEX matches_by_state ON matches (state, started);

CREATE TABLE house_rules (
    name    TEXT PRIMARY KEY,
    variant TEXT NOT NULL,
    rules   TEXT NOT NULL, -- JSON, as in a match file
    changed INTEGER NOT NULL,
    removed INTEGER NOT NULL DEFAULT 0 -- kept, so that an older backup does not bring it back
);

CREATE TABLE settings (
    key   TEXT PRIMARY KEY,
    value TEXT NOT NULL
);
