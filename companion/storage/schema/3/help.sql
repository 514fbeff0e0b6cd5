-- Somebody in the game had hints or a third flip. Such a game is not rated, and sets no personal best.
ALTER TABLE results ADD COLUMN helped INTEGER NOT NULL DEFAULT 0;
