"""The network in floating point. docs/engines/omok.md describes it."""

import torch
from examples import DISTANCES, SPANS, Batch, Lines
from torch import nn

VIEW = 16
WIDTH = 2 * VIEW
WINDOW = 16
HIDDEN = 32
FLAGS = 16
SHAPES = 16
# They bring the sums over a window and over the board near to one.
WINDOW_SCALE = 0.12
BOARD_SCALE = 0.06

# Each side has weights of its own only where the rules are not the same for both.
SETS = [(rule, 0) for rule in ("freestyle", "standard", "renju", "korean", "caro")] + [("renju", 1)]


def set_of(rule: str, color: int) -> int:
    return SETS.index((rule, color if rule == "renju" else 0))


class Varied(nn.Module):
    """Weights that all sets share, and what each set adds to them."""

    def __init__(self, start: torch.Tensor) -> None:
        super().__init__()
        self.shared = nn.Parameter(start)
        self.own = nn.Parameter(torch.zeros(len(SETS), *start.shape))

    def forward(self, number: int) -> torch.Tensor:
        return self.shared + self.own[number]


class Dense(nn.Module):
    def __init__(self, inputs: int, outputs: int) -> None:
        super().__init__()
        start = nn.Linear(inputs, outputs)
        self.weight = Varied(start.weight.detach())
        self.bias = Varied(start.bias.detach())

    def forward(self, rows: torch.Tensor, number: int) -> torch.Tensor:
        return nn.functional.linear(rows, self.weight(number), self.bias(number))


class Network(nn.Module):
    def __init__(self, lines: Lines) -> None:
        super().__init__()
        self._lines = lines
        # A rare span learns from all that make the same shape.
        self.spans = Varied(torch.zeros(2, SPANS, VIEW))
        self.shapes = Varied(0.2 * torch.randn(2, SHAPES, VIEW))
        self.window = Dense(WIDTH, WINDOW)
        self.first = Dense(WIDTH + WINDOW + FLAGS, HIDDEN)
        self.second = Dense(HIDDEN, HIDDEN)
        self.value = Dense(HIDDEN, 1)
        self.taste = Dense(HIDDEN, WIDTH)
        self.nearness = Varied(torch.zeros(4 * DISTANCES, 1))

    def view(self, rule: str, color: int) -> torch.Tensor:
        """What `color` makes of each of its own spans, and then of each of the other's."""
        number = set_of(rule, color)
        shapes, weights = self._lines.shapes[rule], self.shapes(number)
        by_shape = [nn.functional.embedding(shapes[color ^ i], weights[i]) for i in (0, 1)]
        return (self.spans(number) + torch.stack(by_shape)).flatten(0, 1)

    def forward(self, batch: Batch) -> tuple[torch.Tensor, torch.Tensor]:
        """The log-odds of the side to move, and those of each point as its best move."""
        count, side = len(batch.chances), batch.blocks_a_side
        number = set_of(batch.rule, batch.mover)
        views = torch.cat([self.view(batch.rule, color) for color in (0, 1)])
        lines = self._lines.views(views).view(-1, 2, VIEW)
        points = batch.points((lines.flip(1) if batch.mover else lines).flatten(1)).relu()

        blocks = batch.blocks(points).view(count, side, side, WIDTH)
        pairs = blocks[:, 1:] + blocks[:, :-1]
        windows = WINDOW_SCALE * (pairs[:, :, 1:] + pairs[:, :, :-1]).flatten(1, 2)
        # An empty window adds nothing, so that a board's size does not count.
        local = self.window(windows, number).relu() - self.window.bias(number).relu()
        facts = [BOARD_SCALE * blocks.sum((1, 2)), local.sum(1), batch.flags]
        hidden = self.first(torch.cat(facts, 1), number).relu()
        value = self.value(self.second(hidden, number).relu(), number)[:, 0]

        appeals = (batch.moves(points) * batch.owners(self.taste(hidden, number))).sum(1)
        appeals = appeals + batch.nearness(self.nearness(number))[:, 0]
        table = torch.full((count * batch.area,), -1e4).index_copy(0, batch.places, appeals)
        return value, table.view(count, batch.area)
