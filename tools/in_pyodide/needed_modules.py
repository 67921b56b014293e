"""Which source files the site needs, found by following their imports."""

import ast
from collections.abc import Collection, Iterable, Iterator, Mapping
from functools import cache
from importlib.util import resolve_name

# Imported by name, or from C, where no import statement shows it.
_IMPORTED_UNSEEN = ("_pylong", "encodings.ascii", "encodings.cp437", "encodings.latin_1")

# Large, and of no use to the site. They are left out unless a needed module can't be imported
# without them.
_UNWANTED = {
    # Self-tests, command lines and debuggers
    "_pyrepl",
    "argparse",
    "difflib",
    "doctest",
    "getopt",
    "pdb",
    "py_compile",
    "pydoc",
    "rlcompleter",
    "tracemalloc",
    "unittest",
    "webbrowser",
    # Networking and processes
    "concurrent.futures.interpreter",
    "concurrent.futures.process",
    "email",
    "ftplib",
    "http",
    "multiprocessing",
    "ssl",
    "urllib.request",
    "xmlrpc",
    # Packaging and file formats
    "bz2",
    "compression",
    "gzip",
    "importlib.metadata",
    "importlib.resources",
    "lzma",
    "pickle",
    "tarfile",
    "xml",
    # Arithmetic
    "decimal",
    "statistics",
    # For other systems, and stand-ins for what Pyodide has in C
    "_py_abc",
    "_pydatetime",
    "_threading_local",
    "asyncio.windows_events",
}


def needed_files(
    sources: Mapping[str, bytes], roots: Iterable[str], stop_at: Collection[str] = ()
) -> set[str]:
    """The paths among `sources` that the modules named in `roots` lead to.

    Of the modules in `stop_at`, only the imports that always run are followed.
    """
    paths = {module_name(path): path for path in sources}
    needed: set[str] = set()
    pending = [name for name in (*roots, *_IMPORTED_UNSEEN) if _is_wanted(name)]
    while pending:
        name = pending.pop()
        if (path := paths.get(name)) and path not in needed:
            needed.add(path)
            parent = name.rpartition(".")[0]
            package = name if path.endswith("/__init__.py") else parent
            pending.append(parent)
            for imported, always_runs in _imports_in(sources[path], package):
                if always_runs or (_is_wanted(imported) and name not in stop_at):
                    pending.append(imported)
    return needed


def _is_wanted(name: str) -> bool:
    return not any(f"{name}.".startswith(f"{unwanted}.") for unwanted in _UNWANTED)


def module_name(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


@cache
def _imports_in(source: bytes, package: str) -> list[tuple[str, bool]]:
    """Each name that a module imports, and whether that import is sure to run with the module."""
    return list(_imports(ast.parse(source), package, always_runs=True))


def _imports(node: ast.AST, package: str, *, always_runs: bool) -> Iterator[tuple[str, bool]]:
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
                guarded = isinstance(
                    child, ast.FunctionDef | ast.AsyncFunctionDef | ast.Try | ast.If
                )
                yield from _imports(child, package, always_runs=always_runs and not guarded)
                continue
        yield from ((name, always_runs) for name in names)
