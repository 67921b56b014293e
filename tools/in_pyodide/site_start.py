"""Shipped as the site's `sitecustomize`, which Python runs before Pyodide's own imports.

From here on modules come from one dictionary of compiled code. Finding each in a zip file, through
a file system that is written in JavaScript, would take longer than running it.
"""

import gc
import marshal
import sys
from _frozen_importlib import ModuleSpec

TYPE_CHECKING = False  # Neither typing nor types can be found yet.
if TYPE_CHECKING:
    from types import ModuleType

# Pyodide's imports lead to these, though it takes an error or an install to use them.
_RUN_ON_FIRST_USE = {"_colorize"}

_archive = __spec__.loader
_modules: dict[str, tuple[bool, bytes]] = marshal.loads(_archive.get_data("modules"))  # type: ignore[union-attr]
"""By name: whether it is a package, and its code."""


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
            del module.__getattr__
            run()
            return getattr(module, name)

        if module.__name__ in _RUN_ON_FIRST_USE:
            vars(module)["__getattr__"] = run_and_get
        else:
            run()


sys.meta_path.insert(0, CompiledModules)

# Start-up makes next to no garbage. main.py turns collection back on.
gc.disable()
