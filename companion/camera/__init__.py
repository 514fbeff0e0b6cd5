"""The camera's side of a table: frames go in, and plain data comes out.

A `worker` hands each frame to an `observer`, which keeps one of vision's watchers at work. They and the game know
each other only by their `messages`. Only `observer` and `attached` load vision when they are imported.
"""
