"""Writes the network in integers, as engine/omok/solve/network/weights.cpp reads it."""

import struct
import zlib

import torch
from model import BOARD_SCALE, SETS, WIDTH, WINDOW_SCALE, Dense, Network

MAGIC = b"QOMOKNET"
VERSION = 1
ACTIVATION_ONE = 64
WEIGHT_ONE = 4096


def _integers(values: torch.Tensor, one: int) -> bytes:
    scaled = (values * one).round()
    if scaled.abs().max() > torch.iinfo(torch.int16).max:
        raise OverflowError(f"a weight of {values.abs().max():.1f} does not fit in 16 bits")
    return bytes(scaled.numpy().astype("<i2").tobytes())


def _layer(layer: Dense, number: int, scale: float = 1) -> bytes:
    """`scale` is for the inputs that are sums of points."""
    weights = layer.weight(number)
    weights[:, :WIDTH] *= scale
    return _integers(weights, WEIGHT_ONE) + _integers(layer.bias(number), ACTIVATION_ONE)


@torch.no_grad()
def to_bytes(network: Network) -> bytes:
    body = b""
    for number, (rule, color) in enumerate(SETS):
        body += _integers(network.view(rule, color), ACTIVATION_ONE)
        body += _layer(network.window, number, WINDOW_SCALE)
        body += _layer(network.first, number, BOARD_SCALE)
        for layer in (network.second, network.value, network.taste):
            body += _layer(layer, number)
        body += _integers(network.nearness(number), ACTIVATION_ONE)
    return MAGIC + struct.pack("<II", VERSION, zlib.crc32(body)) + body
