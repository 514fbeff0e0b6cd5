"""The application: live tables that join vision to the referee, and all that a household keeps.

The server starts at `household`, a film at `replay`, and the doctor at `checkup`. Each of these packages leans only on
those below it:

- `backups` saves and restores the whole history while the server runs.
- `history` looks back on games and players, and `tournaments` sends games to the tables.
- `table` takes frames and taps, and gives out one public view.
- `dobble` and `printing` make what is printed, and `pair_check` rules on cards with no game.
- `journal` saves games as they are played.
- `recording` keeps the trace and the video of a game.
- `session` is one game as it is played, of whatever kind, and `record` is its JSON.
- `camera` turns frames into plain data.
- `decks` and `sets` are the cards and pictures that a household has.
- `groups` knows who belongs to a family or a club, and which games are theirs.
- `storage` is the SQLite file.

Nothing loads vision until the first frame comes.
"""
