"""Hold the JSON on the last line of standard input to the project's figures. Never a timing: machines differ."""

import json
import sys
from pathlib import Path
from typing import Any

Json = dict[str, Any]


def photos(report: Json) -> dict[str, bool]:
    percent = report["percent"]
    floors, ceilings = {"found": 99.5, "right": 99.5}, {"unsure": 2, "wrong_and_sure": 0.11, "ghosts": 0.5}
    return {
        **{f"{name} is at least {floor}%": percent[name] >= floor for name, floor in floors.items()},
        **{f"{name} is at most {ceiling}%": percent[name] <= ceiling for name, ceiling in ceilings.items()},
    }


def tiles(report: Json) -> dict[str, bool]:
    return {
        "the side is right for 99.8% of tiles": report["side_right"] >= 0.998 * report["tiles"],
        "all pairs but one are joined": report["pairs_joined"] >= report["pairs"] - 1,
        "nothing else is joined": not report["non_pairs_joined"],
        "there is no ghost": not report["ghosts"],
    }


def dobble(report: Json) -> dict[str, bool]:
    return {
        "all shared symbols but one are right": report["right"] >= report["pairs"] - 1,
        "all but three are right and sure": report["right_and_sure"] >= report["pairs"] - 3,
        "none is wrong and sure": not report["wrong_and_sure"],
    }


def games(report: Json) -> dict[str, bool]:
    return {"every game is exact": report["exact"] == report["games"], "no foul is false": not report["false_fouls"]}


def sample(record: Json, truth_file: str) -> dict[str, bool]:
    def turns(game: Json) -> list[object]:
        return [(turn["player"], set(turn["faces"]), turn["match"]) for turn in game["turns"]]

    truth = json.loads(Path(truth_file).read_text(encoding="utf-8"))
    return {
        "the turns are right": turns(record) == turns(truth),
        "the result is right": (record["scores"], record["winners"]) == (truth["scores"], truth["winners"]),
        "no foul is called": not record["fouls"],
    }


if __name__ == "__main__":
    output = sys.stdin.read()
    print(output, end="")
    checks: dict[str, Any] = {"photos": photos, "tiles": tiles, "dobble": dobble, "games": games, "sample": sample}
    claims = checks[sys.argv[1]](json.loads(output.splitlines()[-1]), *sys.argv[2:])
    if untrue := [claim for claim, holds in claims.items() if not holds]:
        sys.exit(f"Not true: {'; '.join(untrue)}.")
