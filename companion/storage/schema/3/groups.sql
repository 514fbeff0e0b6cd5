-- Groups of players. No game names its group: companion/groups/counting.py works that out from these and the dates.
-- A player is a key, and a day is written YYYY-MM-DD.

CREATE TABLE player_groups (
    id TEXT PRIMARY KEY,
    name TEXT,  -- Null once it is deleted. It is then kept only for as long as a season rests on it.
    shows_ratings INTEGER NOT NULL,
    counts_every_day INTEGER NOT NULL  -- Otherwise only the days on which somebody was ticked as here.
);

CREATE TABLE group_members (
    group_id TEXT NOT NULL REFERENCES player_groups ON DELETE CASCADE,
    player TEXT NOT NULL,
    name TEXT NOT NULL,
    joined_at REAL NOT NULL,
    last_day TEXT,  -- Null until they leave.
    PRIMARY KEY (group_id, player)
) WITHOUT ROWID;

CREATE TABLE attendance (
    day TEXT NOT NULL,
    group_id TEXT NOT NULL REFERENCES player_groups ON DELETE CASCADE,
    player TEXT NOT NULL,
    name TEXT NOT NULL,
    is_here INTEGER NOT NULL,  -- False for somebody who has played and gone home.
    PRIMARY KEY (day, group_id, player)
) WITHOUT ROWID;
