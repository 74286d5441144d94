"""`./run train`: fits Omok's network to examples from self-play."""

import argparse
import time
from pathlib import Path

import numpy as np
import torch
from examples import Batch, Group, Lines, read_groups
from export import to_bytes
from model import Network
from torch.nn import functional

BATCH = 256
WARM_UP = 100
MOVE_ORDER_SHARE = 0.15


def losses(network: Network, batch: Batch) -> torch.Tensor:
    value, appeals = network(batch)
    return torch.stack(
        [
            functional.binary_cross_entropy_with_logits(value, batch.chances),
            functional.cross_entropy(appeals, batch.best, ignore_index=-1),
        ]
    )


@torch.no_grad()
def held_out_losses(network: Network, groups: list[Group]) -> str:
    parts = [
        losses(network, group.batch(group.held_out[start : start + BATCH]))
        for group in groups
        for start in range(0, len(group.held_out) - BATCH, BATCH)
    ]
    value, move_order = torch.stack(parts).mean(0)
    return f"value {value:.4f}, move order {move_order:.4f}"


def optimizer_for(network: Network, rate: float) -> torch.optim.Optimizer:
    """What few examples speak for, a span or one set's difference, is drawn towards zero."""

    def settings(name: str) -> dict[str, float]:
        if name.endswith(".own"):
            return {"lr": rate / 8, "weight_decay": 1.0}
        return {"lr": rate / 2, "weight_decay": 0.1} if "spans" in name else {"weight_decay": 0.005}

    groups = [
        {"params": [weights], **settings(name)} for name, weights in network.named_parameters()
    ]
    return torch.optim.AdamW(groups, lr=rate, betas=(0.9, 0.99), fused=True)


def fit(network: Network, groups: list[Group], epochs: float, rate: float, seed: int) -> None:
    sizes = np.array([len(group.training) for group in groups])
    steps = int(epochs * sizes.sum() / BATCH)
    optimizer = optimizer_for(network, rate)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimizer, lambda step: min((step + 1) / WARM_UP, 1 - step / steps)
    )
    random = np.random.default_rng(seed)
    started = time.monotonic()
    print(f"{sizes.sum()} positions, {steps} steps", flush=True)
    for step, number in enumerate(random.choice(len(groups), steps, p=sizes / sizes.sum()), 1):
        group = groups[number]
        value, move_order = losses(network, group.batch(random.choice(group.training, BATCH)))
        optimizer.zero_grad()
        (value + MOVE_ORDER_SHARE * move_order).backward()
        optimizer.step()
        schedule.step()
        if step in (steps // 4, steps // 2, steps):
            seconds = time.monotonic() - started
            print(f"{step} in {seconds:.0f} s: {held_out_losses(network, groups)}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(prog="./run train", description=__doc__)
    parser.add_argument("folders", type=Path, nargs="+", help="of `quadrille-omok-tune examples`")
    parser.add_argument("--out", type=Path, required=True, help="beside it go the floats, as .pt")
    parser.add_argument("--resume", type=Path, help="the .pt of an earlier run")
    parser.add_argument("--epochs", type=float, default=3)
    parser.add_argument("--rate", type=float, default=0.006)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()

    # The batches are too small to share, and the other cores can go on playing.
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    torch.manual_seed(options.seed)
    lines = Lines(options.folders[0])
    groups = read_groups(options.folders, lines)
    network = Network(lines)
    if options.resume:
        network.load_state_dict(torch.load(options.resume))
        print(f"Before: {held_out_losses(network, groups)}")
    fit(network, groups, options.epochs, options.rate, options.seed)
    torch.save(network.state_dict(), options.out.with_suffix(".pt"))
    options.out.write_bytes(to_bytes(network))


if __name__ == "__main__":
    main()
