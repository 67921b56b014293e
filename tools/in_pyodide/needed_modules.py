"""Which source files the site needs, found by following their imports."""

import ast
from collections.abc import Iterable, Iterator, Mapping
from importlib.util import resolve_name

# Imported by name, or from C, where no import statement shows it.
_IMPORTED_UNSEEN = ("_pylong", "encodings.ascii", "encodings.cp437", "encodings.latin_1")

# Large packages that the standard library imports only inside functions that the site never calls:
# self-tests, command lines, debuggers, networking and other archive formats.
_NOT_FOLLOWED_FROM_FUNCTIONS = {
    *("_pyrepl", "argparse", "doctest", "getopt", "pdb", "pydoc", "unittest", "webbrowser"),
    *("email", "http", "multiprocessing", "ssl", "xml"),
    *("decimal", "pickle", "statistics", "tarfile"),
}


def needed_files(sources: Mapping[str, bytes], roots: Iterable[str]) -> set[str]:
    """The paths among `sources` that the modules named in `roots` lead to."""
    paths = {_module_name(path): path for path in sources}
    needed: set[str] = set()
    pending = [*roots, *_IMPORTED_UNSEEN]
    while pending:
        name = pending.pop()
        if (path := paths.get(name)) and path not in needed:
            needed.add(path)
            parent = name.rpartition(".")[0]
            package = name if path.endswith("/__init__.py") else parent
            pending += [parent, *_imports(ast.parse(sources[path]), package, lazily=False)]
    return needed


def _module_name(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def _imports(node: ast.AST, package: str, *, lazily: bool) -> Iterator[str]:
    for child in ast.iter_child_nodes(node):
        match child:
            case ast.Import(aliases):
                names = [alias.name for alias in aliases]
            case ast.ImportFrom(module, aliases, level):
                base = resolve_name("." * level + (module or ""), package)
                names = [base, *(f"{base}.{alias.name}" for alias in aliases)]
            case ast.If(ast.Compare(ast.Name("__name__"))) | ast.expr():
                continue
            case _:
                in_function = isinstance(child, ast.FunctionDef | ast.AsyncFunctionDef)
                yield from _imports(child, package, lazily=lazily or in_function)
                continue
        for name in names:
            if not (lazily and name.split(".")[0] in _NOT_FOLLOWED_FROM_FUNCTIONS):
                yield name
