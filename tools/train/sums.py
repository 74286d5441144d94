"""Sums of chosen rows, which is nearly all that the network does."""

from dataclasses import dataclass
from typing import Self, TypeAlias

import numpy as np
import torch
from numpy.typing import NDArray

Indices: TypeAlias = NDArray[np.integer]


@dataclass(frozen=True)
class Bags:
    """For each row of a result, the rows of the input that add up to it."""

    members: torch.Tensor
    starts: torch.Tensor

    @classmethod
    def of(cls, bags: Indices, members: Indices, count: int) -> Self:
        order = np.argsort(bags, kind="stable")
        starts = np.concatenate([[0], np.cumsum(np.bincount(bags, minlength=count))])
        return cls(torch.from_numpy(members[order]).int(), torch.from_numpy(starts).int())

    def sum(self, rows: torch.Tensor) -> torch.Tensor:
        return torch.nn.functional.embedding_bag(
            self.members, rows.contiguous(), self.starts, mode="sum", include_last_offset=True
        )


class _Summing(torch.autograd.Function):
    """The gradient is the same sum the other way round: several times as fast as torch's own."""

    @staticmethod
    def forward(
        context: torch.autograd.function.FunctionCtx, rows: torch.Tensor, there: Bags, back: Bags
    ) -> torch.Tensor:
        context.back = back
        return there.sum(rows)

    @staticmethod
    def backward(
        context: torch.autograd.function.FunctionCtx, gradient: torch.Tensor
    ) -> tuple[torch.Tensor, None, None]:
        return context.back.sum(gradient), None, None


class Sums:
    """Adds input row `sources[i]` to output row `targets[i]`, for every i."""

    def __init__(self, targets: Indices, sources: Indices, outputs: int, inputs: int) -> None:
        self._there = Bags.of(targets, sources, outputs)
        self._back = Bags.of(sources, targets, inputs)

    def __call__(self, rows: torch.Tensor) -> torch.Tensor:
        return _Summing.apply(rows, self._there, self._back)
