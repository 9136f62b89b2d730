-- Times are Unix milliseconds. An id lasts, and is the same on every device;
-- an n is only this database's short name for it.

-- Narrow, so that a search or the statistics can go through every row.
CREATE TABLE matches (
    n       INTEGER PRIMARY KEY,
    id      TEXT NOT NULL UNIQUE,
    origin  TEXT NOT NULL, -- its own id, or that of the match of which it is a second version
    shelf   TEXT NOT NULL DEFAULT 'history' CHECK (shelf IN ('history', 'spare', 'apart', 'bin')),
    shelved INTEGER NOT NULL DEFAULT 0, -- when a user last chose the shelf
    hand    TEXT NOT NULL DEFAULT '{}', -- JSON: what is set for the deal being played
    -- The rest can be rebuilt from the journal.
    started INTEGER NOT NULL,
    changed INTEGER NOT NULL,
    variant TEXT NOT NULL,
    state   TEXT NOT NULL CHECK (state IN ('open', 'over', 'abandoned')),
    search  TEXT NOT NULL, -- variant, sides, place and note, without case or accents
    summary TEXT NOT NULL  -- JSON, for statistics
);
CREATE INDEX matches_by_origin ON matches (origin);
CREATE INDEX matches_by_start ON matches (started);
CREATE INDEX matches_by_change ON matches (changed);
CREATE INDEX matches_open ON matches (started) WHERE state = 'open';
CREATE INDEX matches_in_bin ON matches (shelved) WHERE shelf = 'bin';

-- The journal is the truth: its rows are only ever added.
CREATE TABLE journal (
    match INTEGER NOT NULL REFERENCES matches,
    seq   INTEGER NOT NULL, -- from 0; two writers cannot both take one number
    entry TEXT NOT NULL,    -- JSON
    PRIMARY KEY (match, seq)
) WITHOUT ROWID;

-- Each match as its journal leaves it, for lists and backups.
CREATE TABLE boards (
    match INTEGER PRIMARY KEY REFERENCES matches,
    board TEXT NOT NULL -- JSON, as in an archive
);

CREATE TABLE players (
    n       INTEGER PRIMARY KEY,
    id      TEXT NOT NULL UNIQUE,
    name    TEXT NOT NULL,
    key     TEXT NOT NULL, -- the name without case or spare blanks
    search  TEXT NOT NULL, -- and without accents
    changed INTEGER NOT NULL DEFAULT 0, -- when last renamed or merged
    merged  TEXT -- the id of the player that this is a spelling of; kept, so that an older backup does not bring it back
);
CREATE INDEX players_by_key ON players (key);

-- Who sat where. A journal keeps a name as it was typed; this follows renames.
CREATE TABLE seats (
    match  INTEGER NOT NULL REFERENCES matches,
    seat   INTEGER NOT NULL,
    player INTEGER NOT NULL REFERENCES players,
    PRIMARY KEY (match, seat)
) WITHOUT ROWID;
CREATE INDEX seats_by_player ON seats (player);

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
