"""A stored game told turn by turn, and kindly. It goes by the record, so no ruling is ever made again."""

from collections.abc import Collection

from companion.record import turns_in
from i18n import tr
from referee import Ending, Flip
from referee.cards import MATCHES
from referee.faces import Faces
from referee.forms import Json
from referee.kind import Capability
from referee.memory.perfect import against_perfect_memory
from referee.memory.recall import Insight, Knack, insights
from referee.registry import kinds_with

_OF_A_PAIR = {
    Knack.REMEMBERED: tr("Well remembered."),
    Knack.LUCKY: tr("A lucky find."),
    Knack.HELPED: tr("Found with a little help."),
}


def story_of(record: Json, faces: Faces, pictured: Collection[int]) -> Json:
    is_face_down = record["game"] in kinds_with(Capability.FACE_DOWN)
    cleared = record["ending"] == Ending.ALL_MATCHED
    turns = turns_in(record)
    match = MATCHES[record["match"]] if is_face_down else None
    noticed = insights(turns, match, cleared) if match else [Insight()] * len(turns)
    is_solved_by_one_side = cleared and (len(record["players"]) == 1 or record.get("together"))
    return {
        **{part: record.get(part) for part in ("grid", "one_flip", "ending", "played_s")},
        "fouls": [{part: foul[part] for part in ("kind", "player", "places", "time")} for foul in record["fouls"]],
        "turns": [
            {
                "number": turn.id,
                "player": turn.player,
                "pair": turn.matched,
                "cards": [_card(flip, faces, flip.id in pictured) for flip in turn.turned],
                "knack": insight.knack,
                "remark": _remark(insight, faces),
            }
            for turn, insight in zip(turns, noticed, strict=True)
        ],
        "perfect": against_perfect_memory(turns, match) if match and is_solved_by_one_side else None,
    }


def _card(flip: Flip, faces: Faces, evidence: bool) -> Json:
    return dict(faces.view(flip.face)) | {"flip": flip.id, "place": flip.place, "evidence": evidence}


def _remark(insight: Insight, faces: Faces) -> str | None:
    if insight.knack is not Knack.MISSED:
        return insight.knack and _OF_A_PAIR[insight.knack]
    (card, place), (other, other_place) = insight.had_been_seen[0], insight.had_been_seen[-1]
    names = {"card": faces.name(card), "other_card": faces.name(other)}
    if place == other_place:
        named = tr("So close: {card} had been seen at {place}.")
        unnamed = tr("So close: its partner had been seen at {place}.")
    else:
        named = tr("A pair was waiting: {card} at {place} and {other_card} at {other_place}.")
        unnamed = tr("A pair was waiting, at {place} and {other_place}.")
    return (named if all(names.values()) else unnamed).format(place=place, other_place=other_place, **names)
