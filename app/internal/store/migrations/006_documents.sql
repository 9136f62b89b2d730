-- The program reads the history out of the earlier tables before this script, and saves it again after it.
DROP TABLE attendance;
DROP TABLE seasons;
DROP TABLE tournaments;
DROP TABLE house_rules;
DROP TABLE former_names;
DROP TABLE seats;
DROP TABLE boards;
DROP TABLE journal;
DROP TABLE matches;
DROP TABLE players;

-- The history itself. All other tables but settings follow from this one.
-- An id lasts and travels; an n is this database's short name for it. Times are Unix milliseconds.
CREATE TABLE documents (
    n        INTEGER PRIMARY KEY,
    kind     TEXT NOT NULL,    -- match, person, tournament, season or rules
    id       TEXT NOT NULL,
    origin   TEXT NOT NULL,    -- its own id, or that of the first version
    removed  INTEGER NOT NULL, -- in the bin
    unsaved  INTEGER NOT NULL, -- when it was changed here; 0 while it is as a file brought it
    restored INTEGER NOT NULL, -- the restore that wrote it; 0 once it has been changed here
    sealed   TEXT NOT NULL,    -- a checksum, the kind, and JSON in which people are IDs
    before   TEXT,             -- what the last restore replaced, for undoing that
    UNIQUE (kind, id)
);
CREATE INDEX documents_by_origin ON documents (origin) WHERE kind IN ('tournament', 'season', 'rules');
CREATE INDEX documents_unsaved ON documents (kind, unsaved) WHERE unsaved > 0 AND NOT removed;
CREATE INDEX documents_replaced ON documents (restored) WHERE before IS NOT NULL;

-- Narrow, so that a search or the statistics can go through every row.
CREATE TABLE matches (
    n       INTEGER PRIMARY KEY REFERENCES documents ON DELETE CASCADE,
    id      TEXT NOT NULL UNIQUE,
    origin  TEXT NOT NULL,
    shelf   TEXT NOT NULL CHECK (shelf IN ('history', 'spare', 'apart', 'bin')),
    shelved INTEGER NOT NULL, -- when it was put in the bin
    entries INTEGER NOT NULL, -- of its journal, by which a window knows that another has written
    started INTEGER NOT NULL,
    changed INTEGER NOT NULL,
    variant TEXT NOT NULL,
    state   TEXT NOT NULL CHECK (state IN ('empty', 'open', 'over', 'abandoned')),
    search  TEXT NOT NULL, -- variant, sides, place and note, without case or accents
    summary TEXT NOT NULL  -- sealed, for statistics
);
CREATE INDEX matches_by_origin ON matches (origin);
CREATE INDEX matches_by_start ON matches (started);
CREATE INDEX matches_open ON matches (started) WHERE state = 'open';
CREATE INDEX matches_empty ON matches (started) WHERE state = 'empty';
CREATE INDEX matches_in_bin ON matches (shelved) WHERE shelf = 'bin';

-- Each match as its journal leaves it, for lists. It is also a second copy for a repair.
CREATE TABLE boards (
    match INTEGER PRIMARY KEY REFERENCES documents ON DELETE CASCADE,
    board TEXT NOT NULL -- sealed
);

CREATE TABLE people (
    n      INTEGER PRIMARY KEY REFERENCES documents ON DELETE CASCADE,
    id     TEXT NOT NULL UNIQUE,
    parent TEXT NOT NULL,    -- the id into which this one was merged, or empty
    head   INTEGER NOT NULL, -- the n of the person whom this one counts as, which is mostly its own
    key    TEXT NOT NULL,    -- the name without case or spare blanks
    search TEXT NOT NULL,    -- and without accents
    sealed TEXT NOT NULL     -- the document again, likewise
);
CREATE INDEX people_by_key ON people (key);
CREATE INDEX people_by_head ON people (head);

-- Whom each match, tournament and season names.
CREATE TABLE mentions (
    document INTEGER NOT NULL REFERENCES documents ON DELETE CASCADE,
    evening  TEXT NOT NULL,    -- the same for all copies of a club's evening; otherwise empty
    plays    INTEGER NOT NULL, -- has a seat or a place, and is not only a guest or on the bench
    counts   INTEGER NOT NULL, -- 1 for a finished match that counts; 2 if it had substitutes, so that it counts for only some
    person   INTEGER NOT NULL, -- an n of people
    played   INTEGER NOT NULL, -- the start of a match that counts, or about when an evening was; otherwise 0
    PRIMARY KEY (document, evening, plays, person)
) WITHOUT ROWID;
CREATE INDEX mentions_by_person ON mentions (person, played, counts);
CREATE INDEX mentions_by_seat ON mentions (person) WHERE counts = 2;
CREATE INDEX mentions_of_evenings ON mentions (person, played) WHERE evening != '';

CREATE TABLE tournaments (
    n       INTEGER PRIMARY KEY REFERENCES documents ON DELETE CASCADE,
    removed INTEGER NOT NULL,
    started INTEGER NOT NULL,
    date    TEXT NOT NULL, -- the one that was set, as 2026-12-25, or else empty
    variant TEXT NOT NULL,
    search  TEXT NOT NULL  -- its name and game, without case or accents
);

-- The matches by which a tournament's tables are scored.
CREATE TABLE table_matches (
    match      TEXT NOT NULL, -- an id
    tournament INTEGER NOT NULL REFERENCES documents ON DELETE CASCADE,
    PRIMARY KEY (match, tournament)
) WITHOUT ROWID;
CREATE INDEX table_matches_by_tournament ON table_matches (tournament);
