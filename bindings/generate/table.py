"""Reads routines.txt."""

import enum
import re
from dataclasses import dataclass
from pathlib import Path

PRECISIONS = {"s": "f32", "d": "f64", "c": "cf32", "z": "cf64", "h": "f16"}
REAL_OF = {"c": "s", "z": "d"}

OPTIONS = {
    "layout": "Layout",
    "side": "Side",
    "triangle": "Triangle",
    "a_transpose": "Transpose",
    "b_transpose": "Transpose",
    "diagonal": "Diagonal",
    "kernel_mode": "KernelMode",
}
SIZES = re.compile(r"[mnk]|k[lu]|channels|height|width|\w+_[hw]|num_kernels|batch_count")
# The member of `call` that holds each.
SCALARS = {"alpha": "alpha", "beta": "beta", "cos": "alpha", "sin": "beta"}
SCALAR_LISTS = ("alphas", "betas")
STRIDES = {"a": "ld", "b": "ld", "c": "ld", "x": "inc", "y": "inc", "z": "inc"}


class Kind(enum.Enum):
    OPTION = enum.auto()
    SIZE = enum.auto()
    SCALAR = enum.auto()
    SCALAR_LIST = enum.auto()
    OPERAND = enum.auto()


@dataclass(frozen=True)
class Argument:
    name: str
    type: str
    marks: str
    slot: int  # its place among the operands

    @property
    def kind(self) -> Kind:
        if self.name in OPTIONS:
            return Kind.OPTION
        if self.name in SCALARS:
            return Kind.SCALAR
        if self.name in SCALAR_LISTS:
            return Kind.SCALAR_LIST
        return Kind.SIZE if SIZES.fullmatch(self.name) else Kind.OPERAND

    @property
    def stride(self) -> str | None:
        return f"{self.name}_{STRIDES[self.name]}" if self.name in STRIDES else None

    @property
    def member(self) -> str:
        """Where a `call` named `asked` keeps it."""
        return (
            f"asked.operands[{self.slot}]"
            if self.kind is Kind.OPERAND
            else f"asked.{SCALARS.get(self.name, self.name)}"
        )

    def letter(self, precision: str) -> str:
        """The precision of this argument in a routine of that precision."""
        return {"real": REAL_OF.get(precision, precision), "double": "d"}.get(self.type, precision)


@dataclass(frozen=True)
class Routine:
    name: str
    pattern: str
    clblast: str
    netlib: str
    arguments: tuple[Argument, ...]

    def c_name(self, precision: str, capital: bool = False) -> str:
        def letters(stars: re.Match[str]) -> str:
            real = REAL_OF.get(precision, "")
            # CLBlast's only capital is the first letter.
            prefix = (precision, real + precision, precision + real)[len(stars[0]) - 1]
            return prefix.capitalize() if capital else prefix

        return re.sub(r"\*+", letters, self.pattern)


def read_routine(line: str) -> Routine:
    names, clblast, netlib, *words = line.split()
    pattern, _, name = names.rpartition(":")
    arguments: list[Argument] = []
    for word in words:
        parts = re.fullmatch(r"(\w+)(?::(real|double|index))?([][+>!]*)", word)
        if not parts:
            raise ValueError(f"{name}: cannot read the argument {word}")
        slot = sum(each.kind is Kind.OPERAND for each in arguments)
        arguments.append(Argument(parts[1], parts[2] or "", parts[3], slot))
    camel_case = re.sub(r"_(.)", lambda found: found[1].upper(), name)
    return Routine(name, pattern or f"*{camel_case}", clblast.strip("-"), netlib.strip("-"), tuple(arguments))


def read_table(path: Path) -> list[Routine]:
    return [read_routine(line) for line in path.read_text().splitlines() if line and not line.startswith("#")]
