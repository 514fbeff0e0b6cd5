-- What stands for each player on a screen. No game holds it, so no record or problem report does.

CREATE TABLE avatars (
    player TEXT PRIMARY KEY,  -- A key.
    name TEXT NOT NULL,
    animal TEXT NOT NULL,
    photo_id TEXT,
    photo BLOB  -- A JPEG, which is shown in place of the animal.
);

-- Those who have played already get the animals in turn.
INSERT INTO avatars (player, name, animal)
SELECT player, name, json_extract(
    '["cat", "dog", "lion", "rabbit", "frog", "elephant", "duck", "pig", "fish", "horse", "turtle", "giraffe",
        "butterfly", "crab", "snail"]',
    '$[' || ((row_number() OVER (ORDER BY count(*) DESC, player) - 1) % 15) || ']'
) FROM results WHERE player IS NOT NULL AND player NOT IN former_players GROUP BY player;
