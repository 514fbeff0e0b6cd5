-- A game that was completed together. Whose best it is follows from who played, and from their groups.

CREATE TABLE together_games (
    game TEXT PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    cards INTEGER NOT NULL,
    grid TEXT NOT NULL,
    match TEXT NOT NULL,
    turns INTEGER NOT NULL
);
