"""Fills each @NAME@ in a template with code made from the table. usage: main.py TABLE TEMPLATE OUTPUT"""

import re
import sys
from pathlib import Path

import clblast_api
import netlib_api
from table import read_table


def main() -> None:
    table_path, template, output = map(Path, sys.argv[1:])
    table = read_table(table_path)
    names = dict.fromkeys(each.name for each in table)
    fragments = {
        "ROUTINE_DECLARATIONS": "".join(f"extern const routine {name};\n" for name in names),
        **clblast_api.fragments(table),
        **netlib_api.fragments(table),
    }
    output.write_text(re.sub(r"@(\w+)@\n", lambda found: fragments[found[1]], template.read_text()))


if __name__ == "__main__":
    main()
