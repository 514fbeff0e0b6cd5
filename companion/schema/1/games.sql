-- Version 1. docs/record.md says what each column holds.

CREATE TABLE players (
    key TEXT PRIMARY KEY,
    seat TEXT NOT NULL,
    played_at REAL NOT NULL
);

CREATE TABLE games (
    id TEXT PRIMARY KEY,
    started_at REAL NOT NULL,
    updated_at REAL NOT NULL,
    setup TEXT NOT NULL,
    on_table TEXT,
    by_taps INTEGER NOT NULL,
    paused INTEGER NOT NULL,
    plan TEXT,
    record TEXT,
    typed INTEGER NOT NULL DEFAULT 0,
    tournament TEXT,
    fixture INTEGER
);
CREATE INDEX games_on_table ON games (on_table) WHERE on_table IS NOT NULL;
CREATE INDEX games_by_start ON games (started_at);
CREATE INDEX games_by_tournament ON games (tournament) WHERE tournament IS NOT NULL;

CREATE TABLE entries (
    game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    id INTEGER NOT NULL,
    time_s REAL NOT NULL,
    kind TEXT NOT NULL,
    details TEXT NOT NULL,
    announced TEXT,
    PRIMARY KEY (game, id)
) WITHOUT ROWID;

CREATE TABLE evidence (
    game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    flip INTEGER NOT NULL,
    jpeg BLOB NOT NULL,
    PRIMARY KEY (game, flip)
);

CREATE TABLE requests (
    game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    id TEXT NOT NULL,
    PRIMARY KEY (game, id)
) WITHOUT ROWID;

CREATE TABLE solo_games (
    game TEXT PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    player TEXT NOT NULL,
    kind TEXT NOT NULL,
    on_screen INTEGER NOT NULL,
    card_set TEXT NOT NULL,
    cards INTEGER NOT NULL,
    grid TEXT NOT NULL,
    match TEXT NOT NULL,
    turns INTEGER NOT NULL,
    seconds REAL NOT NULL
);

CREATE TABLE results (
    played_at REAL NOT NULL,
    game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    kind TEXT NOT NULL,
    player TEXT,
    name TEXT NOT NULL,
    side TEXT NOT NULL,
    pairs INTEGER NOT NULL,
    merit INTEGER NOT NULL,
    points REAL,
    won INTEGER NOT NULL,
    remembered INTEGER NOT NULL,
    lucky INTEGER NOT NULL,
    missed INTEGER NOT NULL,
    longest_run INTEGER NOT NULL,
    mu REAL,
    sigma REAL,
    PRIMARY KEY (played_at, game, seat)
) WITHOUT ROWID;
CREATE INDEX results_by_game ON results (game);
CREATE INDEX results_by_player ON results (player, played_at);
CREATE INDEX results_to_rate ON results (played_at) WHERE mu IS NULL AND points IS NOT NULL;

CREATE TABLE former_players (
    key TEXT PRIMARY KEY
);

CREATE TABLE tournaments (
    id TEXT PRIMARY KEY,
    made_at REAL NOT NULL,
    headline TEXT NOT NULL,
    state TEXT NOT NULL
);

CREATE TABLE house_rules (
    key TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    rules TEXT NOT NULL
);

CREATE TABLE extra_tables (
    id TEXT PRIMARY KEY
);
