"""Reads what `quadrille-omok-tune examples` has written, and makes batches of it."""

import json
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray
from sums import Indices, Sums

SPANS = 2080
BLOCK = 3
FAR = 5
DISTANCES = FAR * (FAR + 1) // 2 + 1
CERTAIN = 10_000
HELD_OUT_ONE_IN = 50


def record_type(side: int) -> np.dtype[np.void]:
    points = side * side
    return np.dtype(
        [
            ("mover", "<i2"),
            ("tempo", "<i2"),
            ("threats", "<i2", 2),
            ("latest", "<i2", 2),
            ("best", "<i2"),
            ("chance", "<i2"),
            ("candidates", "<i2", points),
            ("lines", "<i2", (points, 4)),
        ]
    )


class Lines:
    """What the network can see of a line. A line and its mirror image are one here."""

    def __init__(self, folder: Path) -> None:
        facts = json.loads((folder / "lines.json").read_text())
        spans = np.array(facts["spans"])
        distinct, numbers = np.unique(spans, axis=1, return_inverse=True)
        self.count: int = distinct.shape[1]
        self.number_of_kind: Indices = numbers.reshape(-1).astype(np.int16)

        # A color's view is a row for its own span and a row for the other's, in a table of its own.
        views = [[distinct[color], SPANS + distinct[1 - color]] for color in (0, 1)]
        rows = np.array(views) + np.array([0, 2 * SPANS])[:, None, None]
        sources = rows.transpose(2, 0, 1).reshape(-1)
        self.views = Sums(np.arange(len(sources)) // 2, sources, 2 * self.count, 4 * SPANS)

        self.shapes: dict[str, torch.Tensor] = {}
        for rule, shapes in facts["shapes"].items():
            self.shapes[rule] = torch.zeros(2, SPANS, dtype=torch.long)
            for color in (0, 1):
                self.shapes[rule][color, spans[color]] = torch.tensor(shapes[color])


@dataclass(frozen=True)
class Batch:
    """Positions with one rule set, size and side to move. Points that see no stone are left out."""

    rule: str
    mover: int
    area: int
    blocks_a_side: int
    points: Sums  # From lines.
    blocks: Sums  # From points.
    flags: torch.Tensor
    chances: torch.Tensor
    # Of the candidate moves:
    moves: Sums  # From points.
    owners: Sums  # From positions.
    nearness: Sums
    places: torch.Tensor  # In a table of all positions and points.
    best: torch.Tensor  # For each position; negative where there is nothing to learn.


class Group:
    """The examples of one file in which one side is to move."""

    def __init__(self, file: Path, mover: int, lines: Lines) -> None:
        self.rule, side = file.stem.rsplit("-", 1)
        self._side = int(side)
        self._mover = mover
        self._lines = lines
        self._records = np.asarray(np.memmap(file, record_type(self._side), mode="r"))
        own = np.flatnonzero(self._records["mover"] == mover)
        # In runs, so that few games have positions on both sides.
        is_held_out = own // 1000 % HELD_OUT_ONE_IN == 0
        self.training: Indices = own[~is_held_out]
        self.held_out: Indices = own[is_held_out]

        rows, columns = np.divmod(np.arange(self._side**2), self._side)
        self._blocks_a_side = -(-self._side // BLOCK)
        self._block_of = rows // BLOCK * self._blocks_a_side + columns // BLOCK
        down, across = (abs(line[:, None] - line[None]) for line in (rows, columns))
        longer, shorter = np.maximum(down, across), np.minimum(down, across)
        near = np.where(longer < FAR, longer * (longer + 1) // 2 + shorter, DISTANCES - 1)
        # The last row is for a move that was never made.
        self._distance = np.vstack([near, np.full(len(rows), DISTANCES - 1)])

    def batch(self, chosen: Indices) -> Batch:
        records = self._records[np.sort(chosen)]
        count, area, blocks = len(records), self._side**2, self._blocks_a_side**2
        kinds = np.ascontiguousarray(records["lines"]).reshape(-1, 4)
        places = np.flatnonzero(records["candidates"])
        is_seen = kinds.view(np.int64)[:, 0] != 0
        is_seen[places] = True
        seen = np.flatnonzero(is_seen)
        kinds = kinds[seen].reshape(-1)
        with_stones = np.flatnonzero(kinds)
        numbers = self._lines.number_of_kind[kinds[with_stones]]
        block = (seen // area * blocks + self._block_of[seen % area]).astype(np.int16)

        owners, moves = np.divmod(places, area)
        each = np.arange(len(places))
        lanes = records["tempo"][owners, None] * 2 + np.arange(2)
        distances = lanes * DISTANCES + self._distance[records["latest"][owners], moves[:, None]]
        best = records["best"].astype(np.int64)
        is_listed = records["candidates"][np.arange(count), best] != 0
        return Batch(
            rule=self.rule,
            mover=self._mover,
            area=area,
            blocks_a_side=self._blocks_a_side,
            points=Sums(with_stones // 4, numbers, len(seen), self._lines.count),
            blocks=Sums(block, np.arange(len(seen)), count * blocks, len(seen)),
            flags=torch.from_numpy(_flags_of(records)),
            chances=torch.from_numpy(records["chance"] / np.float32(CERTAIN)),
            moves=Sums(each, np.searchsorted(seen, places), len(each), len(seen)),
            owners=Sums(each, owners, len(each), count),
            nearness=Sums(
                each.repeat(2), distances.ravel().astype(np.int8), len(each), 4 * DISTANCES
            ),
            places=torch.from_numpy(places),
            best=torch.from_numpy(np.where(is_listed, best, -1)),
        )


def _flags_of(records: NDArray[np.void]) -> NDArray[np.float32]:
    """The eight threats of the side to move, and those of the other."""
    return np.unpackbits(records["threats"].astype(np.uint8), axis=1, bitorder="little").astype(
        np.float32
    )


def read_groups(folders: list[Path], lines: Lines) -> list[Group]:
    files = sorted(file for folder in folders for file in folder.glob("*.examples"))
    return [Group(file, mover, lines) for file in files for mover in (0, 1)]
