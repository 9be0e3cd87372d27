"""Times PyMahjongGB on the wins that benches/mcr.rs sends, once it has given each the same points."""

import json
import sys
import timeit

from MahjongGB import MahjongFanCalculator

SUITS = {"m": "W", "p": "B", "s": "T"}
HONOURS = ["F1", "F2", "F3", "F4", "J3", "J2", "J1"]


def tile(name):
    rank, suit = name
    return HONOURS[int(rank) - 1] if suit == "z" else SUITS[suit] + rank


def meld(tiles, concealed):
    kind = "GANG" if len(tiles) == 4 else "PENG" if len(set(tiles)) == 1 else "CHI"
    return kind, tile(sorted(tiles)[1]), 0 if concealed else 1


def arguments(win):
    melds = tuple(meld(*each) for each in win["melds"])
    facts = (win[name] for name in ("flowers", "drawn", "lastCopy", "kong", "lastTile", "seat", "round"))
    return melds, tuple(map(tile, win["hand"])), tile(win["win"]), *facts


wins = json.load(sys.stdin)
calls = [arguments(win) for win in wins]
for win, call in zip(wins, calls):
    assert sum(points for points, _ in MahjongFanCalculator(*call)) == win["points"], win


def score_all():
    for call in calls:
        MahjongFanCalculator(*call)


best = min(timeit.repeat(score_all, number=10, repeat=9))
print(f"| PyMahjongGB, from Python | {best / 10 / len(calls) * 1e9:.0f} |")
