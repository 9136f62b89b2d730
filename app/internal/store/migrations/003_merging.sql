-- Every time that a user deleted, put back or chose a match: JSON, as in an archive.
-- The shelf follows from this list, so that devices agree in whichever order they merge.
ALTER TABLE matches ADD COLUMN shelvings TEXT NOT NULL DEFAULT '[]';
-- A version that shows nothing which another does not. It is on the shelf 'bin', and in no list.
ALTER TABLE matches ADD COLUMN redundant INTEGER NOT NULL DEFAULT 0;

UPDATE matches SET shelvings = json_array(json_object(
    'shelf', shelf,
    'at', strftime('%Y-%m-%dT%H:%M:%fZ', iif(shelf = 'bin', max(shelved, changed), shelved) / 1000.0, 'unixepoch'),
    'entries', iif(
        EXISTS (SELECT 1 FROM matches other WHERE other.origin = matches.origin AND other.n != matches.n),
        (SELECT count(*) FROM journal WHERE match = matches.n),
        0)))
WHERE shelved != 0 OR shelf IN ('bin', 'apart');

-- Whom a player counts as, if that is another: after a merge, or for as long as the two have one name.
ALTER TABLE players ADD COLUMN person INTEGER REFERENCES players;
-- The player who was seated. The column player is whom they count as.
ALTER TABLE seats ADD COLUMN seated INTEGER REFERENCES players;
UPDATE seats SET seated = player;

-- The names that players had before they were renamed.
CREATE TABLE former_names (
    n      INTEGER PRIMARY KEY AUTOINCREMENT, -- grows with each rename that this database learns of
    player TEXT NOT NULL, -- an id
    name   TEXT NOT NULL,
    key    TEXT NOT NULL,
    until  INTEGER NOT NULL,
    UNIQUE (key, player)
);
