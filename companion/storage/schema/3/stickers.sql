-- The seat's sticker, or '' if it has none. Null until it has been worked out from the record, as for all earlier games.
ALTER TABLE results ADD COLUMN sticker TEXT;
CREATE INDEX results_without_stickers ON results (game) WHERE sticker IS NULL;

-- The pairs of Memory that the player found, without any team-mate's. It is worked out with the sticker.
ALTER TABLE results ADD COLUMN found INTEGER NOT NULL DEFAULT 0;
