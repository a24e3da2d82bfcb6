"""Netlib's API: the declarations in cblas.h, and the definitions of the C and the Fortran functions."""

from dataclasses import dataclass, field

from layout import function, signature
from table import OPTIONS, PRECISIONS, REAL_OF, Argument, Kind, Routine

TYPES = {"s": "float", "d": "double", "c": "fortran_complex", "z": "fortran_double_complex"}
CBLAS_ENUMS = {"Layout": "LAYOUT", "Transpose": "TRANSPOSE", "Triangle": "UPLO", "Diagonal": "DIAG", "Side": "SIDE"}


@dataclass
class Wrapper:
    """One exported function. Fortran passes everything by address, and CBLAS only arrays and complex numbers."""

    routine: Routine
    precision: str
    in_fortran: bool
    returns: str = "void"
    parameters: list[str] = field(default_factory=list)
    statements: list[str] = field(default_factory=list)
    checks: list[str] = field(default_factory=list)
    ending: list[str] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.name = self.routine.c_name(self.precision)
        result = None
        for each in self.routine.arguments:
            if each.name == "result":
                result = each
            else:
                self.add(each)
        if result:
            self.add_result(result)

    def take(self, type_: str, name: str) -> str:
        """Declares a parameter that CBLAS passes by value, and returns its value."""
        self.parameters += [f"const {type_}* {name}" if self.in_fortran else f"{type_} {name}"]
        return f"*{name}" if self.in_fortran else name

    def check(self, argument: Argument) -> None:
        self.checks += [f"{{{len(self.parameters)}, &{argument.member}}}"]

    def add(self, argument: Argument) -> None:
        letter = argument.letter(self.precision)
        match argument.kind:
            case Kind.OPTION:
                self.add_option(argument)
            case Kind.SIZE:
                self.statements += [f"{argument.member} = {self.take('CBLAS_INT', argument.name)}"]
                self.check(argument)
            case Kind.SCALAR if letter in REAL_OF:
                self.parameters += [f"const void* {argument.name}"]
                self.statements += [f"{argument.member} = complex_at<{TYPES[REAL_OF[letter]]}>({argument.name})"]
            case Kind.SCALAR:
                self.statements += [f"{argument.member} = {self.take(TYPES[letter], argument.name)}"]
            case _:
                self.add_operand(argument, "void" if letter in REAL_OF else TYPES[letter])

    def add_option(self, option: Argument) -> None:
        enum = OPTIONS[option.name]
        if not self.in_fortran:
            value = f"static_cast<option>({self.take(f'CBLAS_{CBLAS_ENUMS[enum]}', option.name)})"
        elif option.name != "layout":
            value = f"from_letter({self.take('char', option.name)}, {enum.lower()}_letters)"
        else:
            return
        self.statements += [f"{option.member} = {value}"]
        self.check(option)

    def add_operand(self, operand: Argument, type_: str) -> None:
        if operand.name == "sy1" and not self.in_fortran:
            # The one array element that CBLAS passes by value.
            self.statements += [f"{operand.member}.host = &{self.take(type_, operand.name)}"]
            return
        self.parameters += [f"{'' if '!' in operand.marks else 'const '}{type_}* {operand.name}"]
        self.statements += [f"{operand.member}.host = const_cast<{type_}*>({operand.name})"]
        if operand.stride:
            stride = self.take("CBLAS_INT", operand.stride)
            self.statements += [f"{operand.member}.stride = {stride}"]
            self.check(operand)
            if ">" in operand.marks:
                self.statements += [f"if ({stride} <= 0) asked.n = 0"]

    def add_result(self, result: Argument) -> None:
        letter = result.letter(self.precision)
        if letter in REAL_OF and not result.type and not self.in_fortran:
            self.name += "_sub"
            self.add_operand(result, "void")
            return
        is_index = result.type == "index"
        self.returns = ("CBLAS_INT" if self.in_fortran else "CBLAS_INDEX") if is_index else TYPES[letter]
        self.statements += [
            f"{'std::uint32_t' if is_index else self.returns} result{{}}",
            f"{result.member}.host = &result",
        ]
        counts_from_1 = is_index and self.in_fortran
        self.ending = [
            "return asked.n == 0 ? 0 : static_cast<CBLAS_INT>(result) + 1" if counts_from_1 else "return result"
        ]

    @property
    def symbol(self) -> str:
        return f"{self.name}_" if self.in_fortran else f"cblas_{self.name}"

    def declaration(self) -> str:
        return f"{signature(f'{self.returns} {self.symbol}', self.parameters)};\n"

    def definition(self) -> str:
        if self.routine.arguments[0].name == "layout":
            caller = (
                f'{{caller::fortran, "{self.name.upper():6}"}}'
                if self.in_fortran
                else f'{{caller::c, "{self.symbol}"}}'
            )
            run = f"run_checked(asked, {caller}, {{{', '.join(self.checks)}}})"
        else:
            run = "run_level1(asked)"
        start = f"call asked{{routines::{self.routine.name}, gb::precision::{PRECISIONS[self.precision]}}}"
        return function(f"{self.returns} {self.symbol}", self.parameters, [start, *self.statements, run, *self.ending])


def fragments(table: list[Routine]) -> dict[str, str]:
    wrappers = [
        Wrapper(routine, precision, in_fortran)
        for in_fortran in (False, True)
        for routine in table
        for precision in routine.netlib
    ]
    return {
        "CBLAS_DECLARATIONS": "".join(each.declaration() for each in wrappers if not each.in_fortran),
        "NETLIB_DEFINITIONS": "\n".join(each.definition() for each in wrappers),
    }
