"""What a camera saw of a game, kept for a problem report: always the trace of evidence, and a video if asked.

A `recorder` writes the `files` of one game as it is played, the video among them as `clips`. Its `cues` tie the
camera's time to the game's log, so that a replay can put people's taps where they came.
"""
