-- The requests that have been carried out. They used to be kept only while their game lay on its table.
ALTER TABLE requests RENAME TO requests_by_game;
CREATE TABLE requests (
    scope TEXT NOT NULL,  -- What it was sent to, such as "table 1".
    id TEXT NOT NULL,
    digest TEXT,  -- Of what it asked for. Null for one from version 1.
    answer TEXT NOT NULL DEFAULT '',  -- The id of whatever it made.
    UNIQUE (scope, id)
);
INSERT OR IGNORE INTO requests (scope, id)
SELECT 'table ' || on_table, requests_by_game.id FROM requests_by_game JOIN games ON games.id = game;
INSERT OR IGNORE INTO requests (scope, id)
SELECT 'tournament ' || tournaments.id, atom
FROM tournaments, json_each(iif(json_valid(state), state, '{}'), '$.requests');
DROP TABLE requests_by_game;
