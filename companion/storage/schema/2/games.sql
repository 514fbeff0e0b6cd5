-- A game's date is fixed when it is played. Earlier games get the time zone in which they were last shown.
ALTER TABLE games ADD COLUMN utc_offset_s INTEGER NOT NULL DEFAULT 0;
UPDATE games SET utc_offset_s = coalesce(
    strftime('%s', started_at, 'unixepoch', 'localtime') - strftime('%s', started_at, 'unixepoch'), 0
);
CREATE INDEX games_by_day ON games (started_at, utc_offset_s, tournament, id);

-- JSON: the film that stood in for a camera, and how far it had got.
ALTER TABLE games ADD COLUMN film TEXT;

-- A player who had no turn is not rated for that game. Nor is anyone who is then left with no opponent.
ALTER TABLE results ADD COLUMN is_rated INTEGER NOT NULL DEFAULT 0;
UPDATE results SET is_rated = 1 WHERE points IS NOT NULL AND EXISTS (
    SELECT 1 FROM games WHERE id = game AND CASE
        WHEN typed OR NOT json_valid(record) THEN 1
        ELSE name IN (SELECT atom FROM json_tree(record, '$.turns') WHERE key = 'player')
    END
);
UPDATE results SET is_rated = 0
WHERE game IN (SELECT game FROM results WHERE is_rated GROUP BY game HAVING count(DISTINCT side) < 2);
UPDATE results SET mu = NULL, sigma = NULL
WHERE played_at >= (SELECT min(played_at) FROM results WHERE points IS NOT NULL AND NOT is_rated);
DROP INDEX results_to_rate;
CREATE INDEX results_to_rate ON results (played_at) WHERE mu IS NULL AND is_rated;

-- In a race, a run also ends when somebody else wins a card.
CREATE TEMP TABLE race_turns AS
SELECT games.id AS game, turns.key AS number, json_extract(value, '$.player') AS name, json_extract(value, '$.match') AS won
FROM games, json_each(iif(json_valid(record), record, '{}'), '$.turns') AS turns
WHERE games.id IN (SELECT game FROM results WHERE kind = 'dobble') AND turns.type = 'object';
CREATE INDEX race_turns_by_game ON race_turns (game);
UPDATE results SET longest_run = coalesce((
    SELECT count(*) FROM race_turns AS win WHERE win.game = results.game AND win.name = results.name AND win.won
    GROUP BY (
        SELECT max(number) FROM race_turns AS earlier
        WHERE earlier.game = win.game AND earlier.number < win.number AND earlier.won != (earlier.name = win.name)
    )
    ORDER BY 1 DESC LIMIT 1
), 0) WHERE kind = 'dobble';
DROP TABLE race_turns;
