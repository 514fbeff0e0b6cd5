"""A live table. `table` holds the lock and publishes the `view`, and `state` is all that lies behind that.

Three things move it on, and only the state's own methods change it:

- a tap: `requests` reads it, `actions` carries it out, and `entries` says what it enters in the log
- a frame: `feed` has it observed, and the state takes what was seen
- time: `timekeeping`

Each change is saved in the journal before it is published.
"""
