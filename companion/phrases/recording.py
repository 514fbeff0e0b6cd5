"""What is said of recording a game, and of refereeing it again."""

PHRASES = {
    "recording.on": "This game is being recorded on video.",
    "recording.next": "The next game will be recorded on video.",
    "recording.limit": "The recording has stopped at its limit of {megabytes} MB. The game goes on.",
    "recording.full": "The recording has stopped, because the disk is nearly full. The game goes on.",
    "recording.failed": "The recording has stopped: {cause}. The game goes on.",
    "refused.record": "Only a game in front of a camera can be recorded.",
    "report.no-room": "There is no room to unpack the video in {path}. Free some space on the disk.",
    "report.damaged-recording": "The video or the trace in {path} is damaged. Add --from log to read the rest.",
    "report.no-video": "{path} holds no video. Switch on Record this game, and save the report at the computer.",
    "report.no-trace": "{path} holds no trace of what the camera saw. Leave out --from to read its log.",
    "annotate.kind": "{path} cannot be written as a video. End its name in {kinds}.",
    "annotate.in-the-way": "{path} is there already. Give another name, or add --replace.",
    "annotate.failed": "{path} cannot be written: {cause}.",
}
