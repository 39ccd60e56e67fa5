"""Checks the examples' declarations against the header: every constant, struct and function."""

import re
import sys
from pathlib import Path
from typing import NamedTuple


class Variable(NamedTuple):
    type: str
    name: str
    length: int  # of an array, or 0


def read(path: str) -> str:
    """A source file on one line, without comments."""
    code = re.sub(r"(?s:/\*.*?\*/)|//.*", "", Path(path).read_text(encoding="utf-8"))
    return " ".join(code.split())


def variables(code: str, separator: str) -> list[Variable]:
    pattern = r"\s*(\w.*?[ *])(\w+)(?:\[(\d+)\])?\s*"
    found = (re.fullmatch(pattern, part) for part in code.replace("struct ", "").split(separator))
    return [Variable(one[1].strip(), one[2], int(one[3] or 0)) for one in found if one]


def structs(code: str) -> dict[str, list[Variable]]:
    found = re.findall(r"typedef struct \w* ?\{(.*?)\} sudoku_(\w+);", code)
    return {name.title(): variables(fields, ";") for fields, name in found}


def functions(code: str) -> dict[str, tuple[str, list[Variable]]]:
    found = re.findall(r"(int|const char \*) ?(?:SUDOKU_CALL )?(sudoku_\w+)\((.*?)\);", code)
    return {name: (result, variables(arguments, ",")) for result, name, arguments in found}


def constants(pattern: str, code: str) -> dict[str, int]:
    return {name: int(value) for name, value in re.findall(pattern, code) if name != "VERSION"}


HEADER = read("include/sudoku.h")
CONSTANTS = constants(r"#define SUDOKU_(\w+) \(?(-?\d+)", HEADER)
STRUCTS = structs(HEADER)
FUNCTIONS = functions(HEADER)


def same(what: str, found: object, wanted: object) -> None:
    if found != wanted:
        sys.exit(f"{what} should be\n  {wanted}\nand not\n  {found}")


def check_lua() -> None:
    code = read("examples/lua/sudoku_ffi.lua")
    same("Lua's constants", constants(r"SUDOKU_(\w+) = (-?\d+)", code), CONSTANTS)
    same("Lua's structs", structs(code), STRUCTS)
    same("Lua's functions", functions(code), FUNCTIONS)


CSHARP_ARGUMENTS = {
    "int": "int",
    "unsigned int": "uint",
    "size_t": "UIntPtr",
    "int *": "out int",
    "const char *": "string",
    "const char *const *": "string[]",
    "const void *": "int[]",
    "void *": "[Out] int[]",
    "char *": "[Out] byte[]",
    "unsigned char *": "[Out] byte[]",
    "unsigned int *": "[Out] uint[]",
    "const unsigned int *": "uint[]",
    "const sudoku_rules *": "Rules",
    "const sudoku_recipe *": "Recipe",
    "sudoku_deduction *": "[Out] Deduction",
    "sudoku_group *": "[Out] Group[]",
    "sudoku_report *": "[Out] Report",
    "sudoku_reader *": "[In, Out] Reader",
}
CSHARP_EXCEPTIONS = {
    ("const char *", "text"): "byte[]",  # the reader counts bytes, so they must not be converted
    ("int *", "side"): "ref int",
    ("int *", "members"): "IntPtr",  # groups point into it, so it must not move
}


def csharp_argument(argument: Variable) -> str:
    kind = CSHARP_EXCEPTIONS.get((argument.type, argument.name), CSHARP_ARGUMENTS[argument.type])
    return f"{kind} {argument.name}"


def csharp_field(field: Variable) -> Variable:
    if "*" in field.type:
        return field._replace(type="IntPtr")
    if field.type == "char":
        return field._replace(type="string")
    return field._replace(type=CSHARP_ARGUMENTS[field.type] + ("[]" if field.length else ""))


def check_csharp() -> None:
    code = read("examples/csharp/Sudoku.cs")
    same("C#'s constants", constants(r"\b([A-Z_\d]+) = (-?\d+)", code), CONSTANTS)

    layouts = {
        name: [
            Variable(kind, field, int(length or 0))
            for length, kind, fields in re.findall(r"(?:(\d+)\)\] )?public (\S+) ([\w, ]+\w)", body)
            for field in fields.split(", ")
        ]
        for name, body in re.findall(r"Sequential\)\] public \w+ (\w+) \{(.*?)\}", code)
    }
    wanted = {name: list(map(csharp_field, fields)) for name, fields in STRUCTS.items()}
    same("C#'s structs", layouts, wanted)

    imports = re.findall(r"= Cdecl\)\] public static extern (\w+) (\w+)\((.*?)\);", code)
    same("C#'s functions", {name for _, name, _ in imports}, set(FUNCTIONS))
    for kind, name, parameters in imports:
        result, arguments = FUNCTIONS[name]
        same(f"C#'s {name}", parameters, ", ".join(map(csharp_argument, arguments)))
        same(f"The result of C#'s {name}", kind, "int" if result == "int" else "IntPtr")


def check_dlopen() -> None:
    pattern = r"typedef (\w+)\(SUDOKU_CALL \*(\w+)_function\)\((.*?)\);"
    ((result, name, arguments),) = re.findall(pattern, read("examples/dlopen.c"))
    same(f"dlopen.c's {name}", (result, variables(arguments, ",")), FUNCTIONS[f"sudoku_{name}"])


if __name__ == "__main__":
    same("The number of functions parsed", len(FUNCTIONS), HEADER.count("SUDOKU_CALL sudoku_"))
    check_dlopen()
    check_lua()
    check_csharp()
    print(
        f"{len(CONSTANTS)} constants, {len(STRUCTS)} structs and {len(FUNCTIONS)} functions agree"
    )
