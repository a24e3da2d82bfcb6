"""Lays out C and C++."""

import textwrap
from collections.abc import Iterable


def signature(head: str, parameters: Iterable[str]) -> str:
    # A parameter stays on one line.
    joined = ", ".join(each.replace(" ", "\0") for each in parameters)
    lines = textwrap.wrap(f"{head}({joined})", 118, subsequent_indent="    ", break_long_words=False)
    return "\n".join(lines).replace("\0", " ")


def function(head: str, parameters: Iterable[str], body: Iterable[str]) -> str:
    statements = "".join(f"  {each};\n" for each in body)
    return f"{signature(head, parameters)} {{\n{statements}}}\n"
