-- An evening is saved whole at each change. Times are Unix milliseconds.
CREATE TABLE tournaments (
    id         TEXT PRIMARY KEY,
    lineage    TEXT NOT NULL, -- grows with each change: see store.Tournament
    started    INTEGER NOT NULL,
    removed    INTEGER NOT NULL, -- in the bin; kept, so that an older backup does not bring it back
    variant    TEXT NOT NULL,
    search     TEXT NOT NULL, -- its name, game and players, folded, each between line ends
    tournament TEXT NOT NULL  -- JSON, as in an archive
);
CREATE INDEX tournaments_by_start ON tournaments (removed, started);
