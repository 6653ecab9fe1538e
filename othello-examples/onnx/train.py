"""Trains a value and policy network on the .npz of `othello samples`, and exports it to ONNX."""

import argparse
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn

WIDTH = 256
BATCH_SIZE = 512
LEARNING_RATE = 0.003
DISCS_PER_UNIT = 16.0  # Keeps the network's own output, and the value's loss, near 1.


class Samples(NamedTuple):
    """One row a sample."""

    board: Tensor  # [N, 2, 8, 8]: the mover's discs, then the opponent's
    value: Tensor  # [N], in discs
    policy: Tensor  # [N, 8, 8], adding up to 1


class Network(nn.Module):
    """Three hidden layers, shared by the value and the policy."""

    def __init__(self) -> None:
        super().__init__()
        self.body = nn.Sequential(
            nn.Flatten(),
            nn.Linear(128, WIDTH),
            nn.ReLU(),
            nn.Linear(WIDTH, WIDTH),
            nn.ReLU(),
            nn.Linear(WIDTH, WIDTH),
            nn.ReLU(),
        )
        self.value = nn.Linear(WIDTH, 1)
        self.policy = nn.Linear(WIDTH, 64)

    def forward(self, board: Tensor) -> tuple[Tensor, Tensor]:
        hidden = self.body(board)
        return DISCS_PER_UNIT * self.value(hidden), self.policy(hidden)


def load(path: Path) -> Samples:
    """The policy is the visit shares, or else the best move alone."""
    with np.load(path) as arrays:
        discs = np.stack([arrays["mover"], arrays["opponent"]], axis=1)
        board = np.unpackbits(discs.view(np.uint8), bitorder="little").reshape(-1, 2, 8, 8)
        policy = np.eye(64, dtype=np.float32)[arrays["best_move"]]
        if "visit_shares" in arrays:
            shares = arrays["visit_shares"]
            policy = np.where(shares.any(axis=1, keepdims=True), shares, policy)
        return Samples(*map(torch.from_numpy, (board, arrays["value"], policy.reshape(-1, 8, 8))))


def transform(planes: Tensor, symmetry: int) -> Tensor:
    """One of the board's eight symmetries."""
    turned = planes.rot90(symmetry % 4, (-2, -1))
    return turned.flip(-1) if symmetry >= 4 else turned


def train(network: Network, samples: Samples, epochs: int) -> None:
    """Prints each epoch's mean training losses."""
    steps = -(-len(samples.value) // BATCH_SIZE)
    optimizer = torch.optim.AdamW(network.parameters())
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, LEARNING_RATE, epochs * steps)
    for epoch in range(1, epochs + 1):
        totals = torch.zeros(2)
        for step, rows in enumerate(torch.randperm(len(samples.value)).split(BATCH_SIZE)):
            symmetry = (epoch + step) % 8
            value, logits = network(transform(samples.board[rows], symmetry).float())
            squared_error = nn.functional.mse_loss(value.squeeze(1), samples.value[rows])
            target = transform(samples.policy[rows], symmetry).flatten(1)
            cross_entropy = nn.functional.cross_entropy(logits, target)
            optimizer.zero_grad()
            (squared_error / DISCS_PER_UNIT**2 + cross_entropy).backward()
            optimizer.step()
            schedule.step()
            totals += torch.stack([squared_error, cross_entropy]).detach() / steps
        print(
            f"epoch {epoch}: value error {totals[0].sqrt():.2f} discs, policy loss {totals[1]:.3f}"
        )


def export(network: Network, path: Path) -> None:
    """The first dimension stays open, so that the model takes batches of any size."""
    torch.onnx.export(
        network.eval(),
        (torch.zeros(1, 2, 8, 8),),
        str(path),
        input_names=["board"],
        output_names=["value", "policy"],
        dynamic_axes={name: {0: "N"} for name in ("board", "value", "policy")},
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("samples", type=Path, help="the .npz file to read")
    parser.add_argument("model", type=Path, help="the .onnx file to write")
    parser.add_argument("--epochs", type=int, default=12, help="default: %(default)s")
    parser.add_argument("--seed", type=int, default=0, help="default: %(default)s")
    args = parser.parse_args()
    if args.epochs < 1:
        parser.error(f"--epochs must be at least 1, not {args.epochs}")
    if not args.model.parent.is_dir():
        parser.error(f"there is no folder {args.model.parent}")
    try:
        samples = load(args.samples)
    except (OSError, KeyError, ValueError) as error:
        parser.error(f"cannot read samples from {args.samples}: {error}")

    torch.manual_seed(args.seed)
    network = Network()
    train(network, samples, args.epochs)
    export(network, args.model)


if __name__ == "__main__":
    main()
