-- From this version on, entrants are players, and a history may hold what an archive needs format 3 for.

-- The date that was set, as 2026-12-25, or else empty.
ALTER TABLE tournaments ADD COLUMN date TEXT NOT NULL DEFAULT '';
CREATE INDEX tournaments_by_date ON tournaments (date, removed, started);

-- A season is saved whole at each change.
CREATE TABLE seasons (
    id      TEXT PRIMARY KEY,
    changed INTEGER NOT NULL,
    removed INTEGER NOT NULL, -- in the bin; kept, so that an older backup does not bring it back
    season  TEXT NOT NULL     -- JSON, as in an archive
);

-- Whom each tournament and season names. All of it can be rebuilt from those.
CREATE TABLE attendance (
    owner   TEXT NOT NULL, -- the id of the tournament or season
    evening TEXT NOT NULL, -- the same for all copies of one evening; empty for a season's guests
    player  INTEGER NOT NULL REFERENCES players, -- who was entered, and not whom they count as
    removed INTEGER NOT NULL, -- the owner is in the bin
    played  INTEGER NOT NULL, -- about when; 0 if that is not known
    PRIMARY KEY (owner, evening, player)
) WITHOUT ROWID;
CREATE INDEX attendance_by_player ON attendance (player);
