-- Only the day of the game is known. Its time then serves only to keep its place in a list.
ALTER TABLE results ADD COLUMN day_only INTEGER NOT NULL DEFAULT 0;

-- JSON, for a game that came from a spreadsheet: what the sheet said of its turns and its tournament.
ALTER TABLE games ADD COLUMN imported TEXT;
