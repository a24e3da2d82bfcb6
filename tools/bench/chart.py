#!/usr/bin/env python3
"""Draws what `gpublas-bench --json` printed: a panel for each device, a dot for each call, and geometric means."""

import argparse
import json
import statistics
import sys
from collections import defaultdict
from pathlib import Path

from matplotlib import rcParams
from matplotlib.axes import Axes
from matplotlib.figure import Figure

# For each peer and each group of routines, how many times as fast gpublas was in each call.
Ratios = dict[str, dict[str, list[float]]]

TICKS = (0.01, 0.1, 1, 10, 100)
COLOURS = {"CLBlast": "#0072b2", "cuBLAS": "#009e73", "OpenBLAS": "#d55e00"}


def read(paths: list[Path]) -> dict[str, Ratios]:
    devices: dict[str, Ratios] = defaultdict(lambda: defaultdict(lambda: defaultdict(list)))
    for path in paths:
        try:
            run = json.loads(path.read_bytes())
            for call in run["calls"]:
                own, *others = call["libraries"]
                for other in others:
                    if other["is_peer"] and other.get("ratio") and "fault" not in own | other:
                        for group in (call["group"], "all"):
                            devices[run["device"]][other["library"]][group].append(other["ratio"])
        except (OSError, ValueError, KeyError, TypeError) as failure:
            sys.exit(f"chart.py: {path} is not the output of gpublas-bench --json: {failure!r}")
    if not devices:
        sys.exit("chart.py: no call was timed beside a peer")
    return devices


def draw(axes: Axes, device: str, peers: Ratios, groups: list[str]) -> None:
    for index, (peer, ratios) in enumerate(sorted(peers.items())):
        colour = COLOURS.get(peer, "grey")
        for group, values in ratios.items():
            height = groups.index(group) + 0.8 * ((index + 0.5) / len(peers) - 0.5)
            mean = statistics.geometric_mean(values)
            axes.plot(values, [height] * len(values), ".", color=colour, alpha=0.25, markeredgewidth=0)
            label = f"against {peer}" if group == "all" else None
            axes.plot(mean, height, "D", color=colour, markeredgecolor="black", label=label)
            axes.text(1.01, height, f"{mean:.2f}×", color=colour, va="center", transform=axes.get_yaxis_transform())
    axes.axvline(1, color="black", linewidth=0.8)
    axes.set(xscale="log", xlabel="speed of gpublas over the peer's", ylim=(len(groups) - 0.5, -0.5))
    left, right = axes.get_xlim()
    ticks = [tick for tick in TICKS if left <= tick <= right]
    axes.set_xticks(ticks, [f"{tick:g}×" for tick in ticks])
    axes.set_yticks(range(len(groups)), groups)
    axes.set_title(device, pad=24)
    axes.legend(loc="lower center", bbox_to_anchor=(0.5, 0.99), ncols=len(peers), frameon=False)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("runs", type=Path, nargs="+", help="JSON files; those of one device share a panel")
    parser.add_argument("--out", type=Path, required=True, help="the picture to write, such as chart.svg")
    options = parser.parse_args()
    devices = read(options.runs)
    named = (group for peers in devices.values() for ratios in peers.values() for group in ratios)
    groups = sorted(dict.fromkeys(named), key=lambda group: group == "all")

    # A device's name is never a formula.
    rcParams.update({"text.parse_math": False, "axes.formatter.use_mathtext": False, "font.size": 9})
    figure = Figure(figsize=(1.6 + 4.2 * len(devices), 1.4 + 0.4 * len(groups)), layout="constrained")
    panels = figure.subplots(1, len(devices), sharey=True, squeeze=False)
    for axes, (device, peers) in zip(panels.flat, devices.items(), strict=True):
        draw(axes, device, peers, groups)
        axes.minorticks_off()
    try:
        figure.savefig(options.out)
    except (OSError, ValueError) as failure:
        sys.exit(f"chart.py: cannot write {options.out}: {failure}")


if __name__ == "__main__":
    main()
