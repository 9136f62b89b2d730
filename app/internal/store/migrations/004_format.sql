-- From this version on, a history may hold what a match file needs format 2 for.

-- The lowest file format that holds a match with its whole journal, or a tournament.
-- It is cached because an archive begins with its format, and is written as a stream.
ALTER TABLE matches ADD COLUMN format INTEGER NOT NULL DEFAULT 1;
ALTER TABLE tournaments ADD COLUMN format INTEGER NOT NULL DEFAULT 1;
