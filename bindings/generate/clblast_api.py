"""CLBlast's API: the declarations in its two headers, and their definitions."""

from dataclasses import replace

from layout import function, signature
from table import OPTIONS, PRECISIONS, REAL_OF, Argument, Kind, Routine

C_TYPES = {"s": "float", "d": "double", "c": "cl_float2", "z": "cl_double2", "h": "cl_half"}
CPP_TYPES = {**C_TYPES, "c": "std::complex<float>", "z": "std::complex<double>"}

ENUMS = {
    "Layout": {"RowMajor": 101, "ColMajor": 102},
    "Transpose": {"No": 111, "Yes": 112, "Conjugate": 113},
    "Triangle": {"Upper": 121, "Lower": 122},
    "Diagonal": {"NonUnit": 131, "Unit": 132},
    "Side": {"Left": 141, "Right": 142},
    "KernelMode": {"CrossCorrelation": 151, "Convolution": 152},
    "Precision": {"Half": 16, "Single": 32, "Double": 64, "ComplexSingle": 3232, "ComplexDouble": 6464},
}

# Each run of names counts down from its first value.
STATUS_RUNS = {
    0: "Success",
    -3: "OpenCLCompilerNotAvailable TempBufferAllocFailure OpenCLOutOfResources OpenCLOutOfHostMemory",
    -11: "OpenCLBuildProgramFailure",
    -30: "InvalidValue",
    -36: "InvalidCommandQueue",
    -38: "InvalidMemObject",
    -42: """InvalidBinary InvalidBuildOptions InvalidProgram InvalidProgramExecutable InvalidKernelName
        InvalidKernelDefinition InvalidKernel InvalidArgIndex InvalidArgValue InvalidArgSize InvalidKernelArgs
        InvalidLocalNumDimensions InvalidLocalThreadsTotal InvalidLocalThreadsDim InvalidGlobalOffset
        InvalidEventWaitList InvalidEvent InvalidOperation""",
    -61: "InvalidBufferSize",
    -63: "InvalidGlobalWorkSize",
    -1007: """InsufficientMemoryY InsufficientMemoryX InsufficientMemoryC InsufficientMemoryB InsufficientMemoryA
        InvalidIncrementY InvalidIncrementX InvalidLeadDimC InvalidLeadDimB InvalidLeadDimA InvalidDimension
        InvalidVectorY InvalidVectorX InvalidMatrixC InvalidMatrixB InvalidMatrixA""",
    -1024: "NotImplemented",
    -2039: """UnexpectedError UnknownError DatabaseError InsufficientMemoryScalar InvalidVectorScalar NoDoublePrecision
        NoHalfPrecision InvalidLocalMemUsage MissingOverrideParameter InvalidOverrideKernel InvalidBatchCount
        InsufficientMemoryTemp""",
}
STATUSES = {name: first - i for first, names in STATUS_RUNS.items() for i, name in enumerate(names.split())}


def enumerators(prefix: str, values: dict[str, int]) -> str:
    return "{\n" + ",\n".join(f"  {prefix}{name} = {value}" for name, value in values.items()) + "\n}"


def c_enum(name: str, prefix: str, values: dict[str, int]) -> str:
    return f"typedef enum CLBlast{name}_ {enumerators(f'CLBlast{prefix}', values)} CLBlast{name};\n"


def c_enums() -> str:
    return "\n".join([c_enum("StatusCode", "", STATUSES), *(c_enum(name, name, each) for name, each in ENUMS.items())])


def cpp_enums() -> str:
    enums = {"StatusCode": STATUSES, **ENUMS, "Precision": {**ENUMS["Precision"], "Any": -1}}
    return "\n".join(f"enum class {name} {enumerators('k', values)};\n" for name, values in enums.items())


def operand_fields(operand: Argument) -> list[tuple[str, str, str]]:
    """The type and name of each parameter, and its member in `operand`."""
    name = operand.name
    fields = [("cl_mem", f"{name}_buffer", "buffer")]
    fields += [
        ("const size_t*", f"{name}_offsets", "offsets")
        if "[" in operand.marks
        else ("size_t", f"{name}_offset", "offset")
    ]
    if operand.stride:
        fields += [("size_t", operand.stride, "stride")]
    if "+" in operand.marks:
        fields += [("size_t", f"{name}_stride", "batch_stride")]
    return fields


def parameters(routine: Routine, enum_prefix: str, own: str, real: str) -> list[str]:
    declared: list[str] = []
    for each in routine.arguments:
        match each.kind:
            case Kind.OPTION:
                declared += [f"{enum_prefix}{OPTIONS[each.name]} {each.name}"]
            case Kind.SIZE:
                declared += [f"size_t {each.name}"]
            case Kind.SCALAR:
                declared += [f"{real if each.type else own} {each.name}"]
            case Kind.SCALAR_LIST:
                declared += [f"const {own}* {each.name}"]
            case Kind.OPERAND:
                declared += [f"{type_} {name}" for type_, name, _ in operand_fields(each)]
    return [*declared, "cl_command_queue* queue", "cl_event* event"]


def assignments(argument: Argument) -> list[str]:
    match argument.kind:
        case Kind.OPTION:
            return [f"{argument.member} = static_cast<option>({argument.name})"]
        case Kind.SCALAR:
            return [f"{argument.member} = as_number({argument.name})"]
        case Kind.OPERAND:
            return [f"{argument.member}.{member} = {name}" for _, name, member in operand_fields(argument)]
        case _:
            return [f"{argument.member} = {argument.name}"]


def body(routine: Routine, precision: str, status: str) -> list[str]:
    return [
        f"call asked{{routines::{routine.name}, gb::precision::{PRECISIONS[precision]}}}",
        *(line for each in routine.arguments for line in assignments(each)),
        f"return static_cast<{status}>(enqueue(asked, queue, event))",
    ]


def c_functions(routine: Routine) -> list[tuple[str, list[str], list[str]]]:
    """The head, parameters and body of each."""
    forms: list[tuple[Routine, list[str]]] = [(routine, [])]
    if routine.name == "gemm":
        forms += [(replace(routine, pattern="*gemmWithTempBuffer"), ["cl_mem /*temp_buffer*/"])]
    return [
        (
            f"CLBlastStatusCode PUBLIC_API CLBlast{form.c_name(precision, capital=True)}",
            parameters(form, "CLBlast", C_TYPES[precision], C_TYPES[REAL_OF.get(precision, precision)]) + more,
            body(form, precision, "CLBlastStatusCode"),
        )
        for form, more in forms
        for precision in routine.clblast
    ]


TEMP_SIZE_OPTIONS = ("layout", "a_transpose", "b_transpose")


def temp_size_parameters(enum_prefix: str) -> list[str]:
    sizes = ("m", "n", "k", "a_offset", "a_ld", "b_offset", "b_ld", "c_offset", "c_ld")
    options = [f"{enum_prefix}{OPTIONS[name]} {name}" for name in TEMP_SIZE_OPTIONS]
    return [*options, *(f"size_t /*{name}*/" for name in sizes), "cl_command_queue* queue"]


def temp_size_body(precision: str, status: str, size: str) -> list[str]:
    return [
        f"call asked{{routines::gemm, gb::precision::{PRECISIONS[precision]}}}",
        *(f"asked.{name} = static_cast<option>({name})" for name in TEMP_SIZE_OPTIONS),
        f"return static_cast<{status}>(temp_size(asked, queue, {size}))",
    ]


def all_c_functions(table: list[Routine]) -> list[tuple[str, list[str], list[str]]]:
    return [each for routine in table for each in c_functions(routine)] + [
        (
            f"CLBlastStatusCode PUBLIC_API CLBlast{precision.upper()}GemmTempBufferSize",
            [*temp_size_parameters("CLBlast"), "size_t* temp_buffer_size"],
            temp_size_body(precision, "CLBlastStatusCode", "temp_buffer_size"),
        )
        for precision in C_TYPES
    ]


def scalar_types(routine: Routine) -> set[str]:
    return {each.type for each in routine.arguments if each.kind is Kind.SCALAR}


def template_arguments(routine: Routine, own: str, real: str) -> list[str]:
    """CLBlast's templates take the types of their scalars: Her<float> is complex, and Her2k has two."""
    return [real if each else own for each in sorted(scalar_types(routine) or {""})]


def template_name(routine: Routine) -> str:
    return "".join(word.capitalize() for word in routine.name.split("_"))


def template_head(routine: Routine) -> tuple[str, list[str]]:
    real = "U" if len(scalar_types(routine)) == 2 else "T"
    names = ", ".join(f"typename {each}" for each in template_arguments(routine, "T", real))
    more = ["cl_mem /*temp_buffer*/"] if routine.name == "gemm" else []
    head = f"StatusCode PUBLIC_API {template_name(routine)}"
    return f"template <{names}>\n{head}", parameters(routine, "", "T", real) + more


def template_declaration(head: str, declared: list[str]) -> str:
    template, _, rest = head.partition("\n")
    optional = [f"{each} = nullptr" if "event" in each or "temp_buffer*/" in each else each for each in declared]
    return f"{template}\n{signature(rest, map(named, optional))};\n"


def named(parameter: str) -> str:
    """A parameter that the definition ignores still has its name in the header."""
    return parameter.replace("/*", "").replace("*/", "")


def specializations(routine: Routine) -> list[str]:
    more = ["cl_mem /*temp_buffer*/"] if routine.name == "gemm" else []
    found = []
    for precision in routine.clblast:
        own, real = CPP_TYPES[precision], CPP_TYPES[REAL_OF.get(precision, precision)]
        name = f"{template_name(routine)}<{', '.join(template_arguments(routine, own, real))}>"
        declared = parameters(routine, "", own, real) + more
        found += [
            function(f"template <> StatusCode PUBLIC_API {name}", declared, body(routine, precision, "StatusCode"))
        ]
    return found


def fragments(table: list[Routine]) -> dict[str, str]:
    table = [each for each in table if each.clblast]
    temp_size = [*temp_size_parameters(""), "size_t& temp_buffer_size"]
    templates = [
        *map(template_head, table),
        ("template <typename T>\nStatusCode PUBLIC_API GemmTempBufferSize", temp_size),
    ]
    definitions = [each for routine in table for each in specializations(routine)] + [
        function(
            f"template <> StatusCode PUBLIC_API GemmTempBufferSize<{type_}>",
            temp_size,
            temp_size_body(precision, "StatusCode", "&temp_buffer_size"),
        )
        for precision, type_ in CPP_TYPES.items()
    ]
    in_c = all_c_functions(table)
    c_names = [head.split()[-1] for head, _, _ in in_c]
    return {
        "CLBLAST_C_REDIRECTIONS": "".join(f"#define {name} LOADED_CLBLAST({name})\n" for name in c_names),
        "CLBLAST_C_ENUMS": c_enums(),
        "CLBLAST_C_DECLARATIONS": "".join(f"{signature(head, map(named, declared))};\n" for head, declared, _ in in_c),
        "CLBLAST_C_DEFINITIONS": "\n".join(function(*each) for each in in_c),
        "CLBLAST_CPP_ENUMS": cpp_enums(),
        "CLBLAST_CPP_DECLARATIONS": "\n".join(template_declaration(*each) for each in templates),
        "CLBLAST_CPP_DEFINITIONS": "\n".join(definitions),
    }
