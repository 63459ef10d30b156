"""Measures the backgammon player beside GNU Backgammon, whose own Python runs this: tests/benchmarks/run Player.

PARLOUR_CLI names parlour-cli. PARLOUR_DECISIONS names a file of judged decisions, one JSON object a line, with
`position`, `dice`, and `plays` that each have a `position` and an `equity`.
"""

import json
import os
import random
import statistics
import subprocess
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import islice
from typing import Any

import gnubg

# The 28 numbers, always with White to move.
Position = tuple[int, ...]
Board = tuple[tuple[int, ...], tuple[int, ...]]

START: Position = (-2, 0, 0, 0, 0, 5, 0, 3, 0, 0, 0, -5, 5, 0, 0, 0, -3, 0, -5, 0, 0, 0, 0, 2, 0, 0, 0, 0)
LEVELS = ("beginner", "casual", "strong", "expert")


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


@dataclass
class Decision:
    position: Position
    dice: str
    # The equity after each play that has been judged, for the mover.
    equities: dict[Position, float] = field(default_factory=dict)


def swapped(position: Position) -> Position:
    return tuple(-count for count in position[23::-1]) + tuple(-position[index] for index in (25, 24, 27, 26))


def board_of(position: Position) -> Board:
    def own(numbers: Position) -> tuple[int, ...]:
        return tuple(max(count, 0) for count in numbers[:25])

    return own(swapped(position)), own(position)


def context(plies: int, cubeful: bool = False) -> Any:
    return gnubg.evalcontext(cubeful, plies, 1, 1, 0.0)


def stakes(length: int = 0, white: int = 0, red: int = 0) -> Any:
    """A centred cube outside the Crawford game, with White as player 1 and on roll."""
    return gnubg.cubeinfo(1, -1, 1, length, (red, white), 0, 0)


def turns(hint: Parlour, seed: int) -> Iterator[tuple[Position, str, int]]:
    """Every turn of endless games, as its position, its roll and its number of plays. The second side is weaker."""
    dice = random.Random(seed)
    while True:
        position, levels = START, ["strong", "casual"]
        while position[27] != -15:
            roll = f"{dice.randint(1, 6)}{dice.randint(1, 6)}"
            plays = hint.ask(position=position, dice=roll, level=levels[0])["plays"]
            yield position, roll, len(plays)
            position = swapped(tuple(plays[0]["position"]) if plays else position)
            levels.reverse()


def read_decisions(path: str) -> list[Decision]:
    with open(path, encoding="utf-8") as lines:
        return [Decision(tuple(case["position"]), case["dice"],
                         {tuple(play["position"]): play["equity"] for play in case["plays"]})
                for case in map(json.loads, lines)]


def draw_decisions(hint: Parlour) -> list[Decision]:
    unforced = (Decision(position, dice) for position, dice, plays in turns(hint, 1) if plays > 1)
    return list(islice(unforced, 0, 7 * 1000, 7))


def gnubg_play(decision: Decision, plies: int) -> Position:
    steps = gnubg.findbestmove(board_of(decision.position), stakes(), context(plies), tuple(map(int, decision.dice)))
    numbers = list(decision.position)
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


def judge(decision: Decision, result: Position) -> None:
    if result not in decision.equities:
        decision.equities[result] = -gnubg.evaluate(board_of(swapped(result)), stakes(), context(2))[5]


def measure_plays(hint: Parlour, decisions: list[Decision], origin: str) -> None:
    def parlour_play(level: str) -> Callable[[Decision], Position]:
        return lambda decision: tuple(
            hint.ask(position=decision.position, dice=decision.dice, level=level)["plays"][0]["position"])

    players: dict[str, Callable[[Decision], Position]] = {
        "GNU Backgammon 2-ply": lambda decision: gnubg_play(decision, 2),
        "GNU Backgammon 0-ply": lambda decision: gnubg_play(decision, 0),
        **{f"Parlour {level}": parlour_play(level) for level in reversed(LEVELS)}}
    losses: dict[str, list[float]] = {name: [] for name in players}
    seconds = dict.fromkeys(players, 0.0)
    for decision in decisions:
        results = {}
        for name, player in players.items():
            start = time.perf_counter()
            results[name] = player(decision)
            seconds[name] += time.perf_counter() - start
        for result in results.values():
            judge(decision, result)
        for name, result in results.items():
            losses[name].append(1000 * (max(decision.equities.values()) - decision.equities[result]))

    print(f"\n{len(decisions)} unforced decisions {origin}, judged by GNU Backgammon at 2-ply, cubeless")
    for name, lost in losses.items():
        error = statistics.stdev(lost) / len(lost) ** 0.5
        print(f"{name:22} loses {statistics.mean(lost):6.2f} ± {error:.2f} mp, in {1000 * seconds[name] / len(lost):5.1f} ms")
    # Asking GNU Backgammon costs time too, and that is nearly all of its time at 0-ply.
    thinking = seconds["GNU Backgammon 2-ply"] - seconds["GNU Backgammon 0-ply"]
    print(f"Expert takes {seconds['Parlour expert'] / thinking:.2f} of the time that 2-ply takes beyond 0-ply\n", flush=True)


def measure_cube(hint: Parlour) -> None:
    cube, show = Parlour("cube"), Parlour("show")
    positions = [position for position, _, _ in islice(turns(hint, 2), 3, 3 + 11 * 500, 11)]
    scores = random.Random(3)
    for name, length in (("for money", 0), ("at random scores in a match to 7", 7)):
        agreed: list[bool] = []
        agreed_when_close: list[bool] = []
        for position in positions:
            white, red = (scores.randint(0, 5), scores.randint(0, 5)) if length else (0, 0)
            stones = show.ask(position=position)["xgid"].split(":")[0]
            ours = cube.ask(position=f"{stones}:0:0:1:00:{white}:{red}:0:{length}:10")
            _, kept, taken, dropped, *_ = gnubg.cfevaluate(board_of(position), stakes(length, white, red), context(2, True))
            agreed.append((ours["double"], ours["take"]) == (min(taken, dropped) >= kept - 1e-6, taken <= dropped + 1e-6))
            if abs(taken - kept) < 0.2 or abs(taken - dropped) < 0.2:
                agreed_when_close.append(agreed[-1])
        print(f"Cube {name}: double and take both agree with its 2-ply on {statistics.mean(agreed):.1%} of {len(agreed)}"
              f" positions, and on {statistics.mean(agreed_when_close):.1%} of the {len(agreed_when_close)} within 0.2"
              " of either border")


def main() -> None:
    gnubg.command("set jacoby off")
    gnubg.command("set beavers 0")
    hint = Parlour("hint")
    measure_plays(hint, read_decisions(os.environ["PARLOUR_DECISIONS"]), "from the file")
    measure_plays(hint, draw_decisions(hint), "from new games")
    measure_cube(hint)


main()
