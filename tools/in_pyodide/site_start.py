"""Sets up the site's imports. It ships as `sitecustomize`, so it runs before Pyodide's own.

From here on modules come from one dictionary of compiled code. Finding each in a zip file, through
a file system that is written in JavaScript, would take longer than running it.
"""

import gc
import marshal
import sys
from _frozen_importlib import ModuleSpec

TYPE_CHECKING = False  # Neither typing nor types can be found yet.
if TYPE_CHECKING:
    from types import CodeType, ModuleType


class _UnusedFolder:
    """Stands in for the folder where Pyodide would install packages. The site installs none."""

    def __str__(self) -> str:
        return "/usr/lib"


_RUN_ON_FIRST_USE: dict[str, dict[str, object]] = {
    "_colorize": {},
    "asyncio": {},
    "pyodide.webloop": {"_initialize_event_loop": lambda: None},
    "pyodide._package_loader": {
        "SITE_PACKAGES": _UnusedFolder(),
        "DSO_DIR": _UnusedFolder(),
        "init_loaded_packages": lambda: None,
    },
}
"""Pyodide imports these, though it takes an error, async code or an install to use them.

With each are the names that Pyodide reads as it starts, which stand in until the module has run.
"""

_archive = __spec__.loader
_modules: dict[str, tuple[bool, bytes]] = marshal.loads(_archive.get_data("modules"))  # type: ignore[union-attr]
"""By name: whether it is a package, and its code."""
_class_code: dict[str, bytes] = marshal.loads(_archive.get_data("class-code"))  # type: ignore[union-attr]
"""What `dataclass` and `namedtuple` write for the app's classes, compiled, by its source."""


def _compiled(source: str) -> "CodeType | str":
    return marshal.loads(_class_code[source]) if source in _class_code else source


_OVER_BUILTINS: dict[str, dict[str, object]] = {
    "dataclasses": {"exec": lambda source, *names: exec(_compiled(source), *names)},
    "collections": {"eval": lambda source, *names: eval(_compiled(source), *names)},
}


class CompiledModules:
    @classmethod
    def find_spec(cls, name: str, _path: object, _target: object = None) -> ModuleSpec | None:
        if name not in _modules:
            return None
        return ModuleSpec(name, cls, origin="compiled", is_package=_modules[name][0])  # type: ignore[arg-type]

    @staticmethod
    def create_module(_spec: ModuleSpec) -> None:
        return None

    @staticmethod
    def exec_module(module: "ModuleType") -> None:
        def run() -> None:
            exec(marshal.loads(_modules[module.__name__][1]), vars(module))

        def run_and_get(name: str) -> object:
            if name.startswith("__"):  # Import statements look for these, and need none.
                raise AttributeError(name)
            del module.__getattr__
            run()
            if module.__name__ == "asyncio":
                _start_event_loop()
            return getattr(module, name)

        if module.__name__ in _RUN_ON_FIRST_USE:
            vars(module).update(_RUN_ON_FIRST_USE[module.__name__], __getattr__=run_and_get)
        else:
            vars(module).update(_OVER_BUILTINS.get(module.__name__, {}))
            run()


def _start_event_loop() -> None:
    """Starts the event loop, as Pyodide would have done when it started."""
    webloop = sys.modules["pyodide.webloop"]
    webloop.WebLoop  # noqa: B018  Its first use runs the module.
    webloop._initialize_event_loop()


sys.meta_path.insert(0, CompiledModules)

# Start-up makes next to no garbage. main.py turns collection back on.
gc.disable()
