-- Taught decks. docs/decks.md says what each column holds.

CREATE TABLE decks (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    kind TEXT NOT NULL
);

CREATE TABLE deck_examples (
    id INTEGER PRIMARY KEY,
    deck TEXT NOT NULL REFERENCES decks ON DELETE CASCADE,
    face TEXT NOT NULL,
    from_play INTEGER NOT NULL,
    jpeg BLOB NOT NULL
);
CREATE INDEX deck_examples_by_face ON deck_examples (deck, face);
