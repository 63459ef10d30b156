"""Measures the backgammon player beside GNU Backgammon, whose own Python runs this: tests/benchmarks/run Player.

PARLOUR_CLI names parlour-cli. The other variables and the files' formats are in resources/docs/speed.md.
"""

import json
import os
import statistics
import subprocess
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

import gnubg

# The 28 numbers, always with White to move.
Position = tuple[int, ...]
Board = tuple[tuple[int, ...], tuple[int, ...]]

PEER = "GNU Backgammon 2-ply"
BARE_PEER = "GNU Backgammon 0-ply"
EARLY_GAME = "XGID=-a--BaD-B---dE---c-e----B-:0:0:1:43:0:0:0:0:10"


class Parlour:
    """One command of parlour-cli, asked over a pipe."""

    def __init__(self, command: str) -> None:
        self.process = subprocess.Popen(
            [os.environ["PARLOUR_CLI"], "backgammon", command, "--batch", "-"],
            stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, bufsize=1)

    def ask(self, **request: Any) -> dict[str, Any]:
        assert self.process.stdin and self.process.stdout
        self.process.stdin.write(json.dumps(request) + "\n")
        return json.loads(self.process.stdout.readline())


HINT, CUBE, SHOW, CHECK = map(Parlour, ("hint", "cube", "show", "check"))


@dataclass
class Situation:
    """What Parlour is given, and the same in GNU Backgammon's terms."""

    text: str
    is_red: bool
    position: Position
    dice: str
    stakes: Any

    @staticmethod
    def of(text: str, **options: str) -> "Situation":
        shown = SHOW.ask(position=text, **options)
        is_red = shown["turn"] == "red"
        _, exponent, owner, turn, _, lower, upper, rule, length, _ = shown["xgid"].split(":")
        scores = (int(upper), int(lower)) if turn == "1" else (int(lower), int(upper))
        holder = -1 if owner == "0" else int(owner == turn)
        is_crawford, has_jacoby = (int(rule), 0) if int(length) else (0, int(rule) & 1)
        stakes = gnubg.cubeinfo(2 ** int(exponent), holder, 1, int(length), scores, is_crawford, has_jacoby)
        position = tuple(shown["position"])
        return Situation(text, is_red, swapped(position) if is_red else position, shown["dice"], stakes)

    def seen_by_mover(self, numbers: list[int]) -> Position:
        return swapped(tuple(numbers)) if self.is_red else tuple(numbers)


@dataclass
class Turn:
    situation: Situation
    # For each play that has been judged, by the position that it leads to.
    losses: dict[Position, float]

    def loss(self, result: Position) -> float:
        return self.losses.get(result, max(self.losses.values()))


@dataclass
class Double:
    situation: Situation
    kept: float
    taken: float
    dropped: float

    def loss(self, choice: tuple[bool, bool]) -> float:
        doubles, takes = choice
        doubled = min(self.taken, self.dropped)
        of_doubler = max(self.kept, doubled) - (doubled if doubles else self.kept)
        return of_doubler + (self.taken if takes else self.dropped) - doubled


def swapped(position: Position) -> Position:
    return tuple(-count for count in position[23::-1]) + tuple(-position[index] for index in (25, 24, 27, 26))


def board_of(position: Position) -> Board:
    def own(numbers: Position) -> tuple[int, ...]:
        return tuple(max(count, 0) for count in numbers[:25])

    return own(swapped(position)), own(position)


def context(plies: int, is_cubeful: bool) -> Any:
    return gnubg.evalcontext(is_cubeful, plies, 1, 1, 0.0)


def gnubg_play(situation: Situation, plies: int, is_cubeful: bool) -> Position:
    dice = tuple(map(int, situation.dice))
    steps = gnubg.findbestmove(board_of(situation.position), situation.stakes, context(plies, is_cubeful), dice)
    numbers = list(situation.position)
    for start, end in zip(steps[::2], steps[1::2]):
        if start <= 0:
            break
        numbers[start - 1] -= 1
        if end <= 0:
            numbers[26] += 1
        elif numbers[end - 1] == -1:
            numbers[end - 1], numbers[25] = 1, numbers[25] - 1
        else:
            numbers[end - 1] += 1
    return tuple(numbers)


def parlour_play(situation: Situation, level: str, is_cubeful: bool) -> Position:
    answer = HINT.ask(position=situation.text, dice=situation.dice, level=level, cubeful=is_cubeful)
    return situation.seen_by_mover(answer["plays"][0]["position"])


def gnubg_cube(situation: Situation, plies: int) -> tuple[bool, bool]:
    _, kept, taken, dropped, *_ = gnubg.cfevaluate(board_of(situation.position), situation.stakes, context(plies, True))
    return min(taken, dropped) >= kept, taken <= dropped


def parlour_cube(situation: Situation, level: str) -> tuple[bool, bool]:
    answer = CUBE.ask(position=situation.text, level=level)
    return answer["double"], answer["take"]


def read_cases(path: str, every: int = 1) -> list[dict[str, Any]]:
    with open(path, encoding="utf-8") as lines:
        return [json.loads(line) for line in lines][::every]


def cubeless_turn(case: dict[str, Any]) -> Turn:
    best = max(play["equity"] for play in case["plays"])
    return Turn(Situation.of(json.dumps(case["position"]), dice=case["dice"]),
                {tuple(play["position"]): best - play["equity"] for play in case["plays"]})


def cubeful_turn(case: dict[str, Any]) -> Turn:
    situation = Situation.of(case["position"])
    results = (CHECK.ask(position=situation.text, move=play["play"])["position"] for play in case["plays"])
    return Turn(situation, {situation.seen_by_mover(result): play["loss"]
                            for result, play in zip(results, case["plays"])})


def compare(title: str, cases: list[Turn] | list[Double], players: dict[str, Callable[[Situation], Any]]) -> None:
    """The players take turns at each case, so that a busy machine slows them all alike."""
    losses: dict[str, list[float]] = {name: [] for name in players}
    seconds = dict.fromkeys(players, 0.0)
    for case in cases:
        for name, player in players.items():
            start = time.perf_counter()
            choice = player(case.situation)
            seconds[name] += time.perf_counter() - start
            losses[name].append(1000 * case.loss(choice))

    print(f"\n{len(cases)} {title}")
    # Asking GNU Backgammon costs time too, and that is nearly all of its time at 0-ply.
    thinking = seconds[PEER] - seconds[BARE_PEER]
    for name, lost in losses.items():
        error = statistics.stdev(lost) / len(lost) ** 0.5
        share = f", {seconds[name] / thinking:.2f} of 2-ply less 0-ply" if name.startswith("Parlour") else ""
        print(f"{name:22} loses {statistics.mean(lost):6.2f} ± {error:.2f},"
              f" in {1000 * seconds[name] / len(lost):6.1f} ms{share}", flush=True)


def compare_plays(title: str, turns: list[Turn], levels: list[str], is_cubeful: bool) -> None:
    compare(title, turns, {
        PEER: partial(gnubg_play, plies=2, is_cubeful=is_cubeful),
        BARE_PEER: partial(gnubg_play, plies=0, is_cubeful=is_cubeful),
        **{f"Parlour {level}": partial(parlour_play, level=level, is_cubeful=is_cubeful) for level in levels}})


def time_rollouts() -> None:
    games = 1296
    start = time.perf_counter()
    plays = HINT.ask(position=EARLY_GAME, cubeful=True, rollout=games)["plays"]
    seconds = time.perf_counter() - start
    errors = [play["standard_error"] for play in plays if "games" in play]
    print(f"\nA rollout of {games} whole games takes {seconds / len(errors):.1f} s for each of {len(errors)} plays,"
          f" with a standard error of {statistics.mean(errors):.4f}")


def main() -> None:
    gnubg.command("set beavers 0")
    time_rollouts()
    every = int(os.environ.get("PARLOUR_EVERY", "1"))
    turns = [cubeless_turn(case) for case in read_cases(os.environ["PARLOUR_DECISIONS"], every)]
    compare_plays("plays, cubeless and for money", turns, ["expert", "strong", "casual", "beginner"], False)

    folder = os.environ.get("PARLOUR_JUDGED")
    if not folder:
        print("\nPARLOUR_JUDGED names no folder, so decisions with the cube are left out.")
        return
    # A few of them make most of the loss, so none is left out.
    doubles = [Double(Situation.of(case["position"]), *case["equities"])
               for case in read_cases(f"{folder}/cubes.jsonl")]
    compare("close cube decisions, doubler and taker together", doubles, {
        PEER: partial(gnubg_cube, plies=2),
        BARE_PEER: partial(gnubg_cube, plies=0),
        "Parlour expert": partial(parlour_cube, level="expert")})
    turns = [cubeful_turn(case) for case in read_cases(f"{folder}/plays.jsonl", every)]
    compare_plays("plays from matches", turns, ["master", "expert"], True)


main()
