"""Makes Python import the site's modules from two files of compiled code.

It is shipped as `sitecustomize`, which Python runs before Pyodide's own imports. Finding each
module as a zip file's entry, through a file system that is written in JavaScript, would take longer
than running it. So bundle.py puts their code in front of the zip file, and an index inside it.
The code that the solo table has no use for is in a second file, which web/features.js adds later.
"""

import gc
import marshal
import sys
from importlib import machinery  # Importing a name from it would need `warnings`.

TYPE_CHECKING = False  # Neither typing nor types can be found yet.
if TYPE_CHECKING:
    from io import FileIO
    from types import ModuleType
    from zipimport import zipimporter

# Start-up makes next to no garbage. main.py turns collection back on.
gc.disable()

_archive: "zipimporter" = __spec__.loader  # type: ignore[assignment]
_modules: dict[str, tuple[bool, bool, int, int]] = marshal.loads(_archive.get_data("index"))
"""By name: whether it is a package, whether it is in the second file, and its offset and size."""
_open_files: "dict[str, FileIO]" = {}
"""By path. They are never closed, since a module may be imported at any time."""


class CompiledModules:
    """The finder and loader of those modules, as `importlib.abc` describes them."""

    @classmethod
    def find_spec(
        cls, name: str, _path: object, _target: object = None
    ) -> machinery.ModuleSpec | None:
        if name not in _modules:
            return None
        return machinery.ModuleSpec(name, cls, origin="compiled", is_package=_modules[name][0])  # type: ignore[arg-type]

    @staticmethod
    def create_module(_spec: machinery.ModuleSpec) -> None:
        return None

    @staticmethod
    def exec_module(module: "ModuleType") -> None:
        _, is_feature, offset, size = _modules[module.__name__]
        path = "/features.code" if is_feature else _archive.archive
        if path not in _open_files:
            _open_files[path] = open(path, "rb", buffering=0)  # noqa: PTH123, SIM115
        _open_files[path].seek(offset)
        exec(marshal.loads(_open_files[path].read(size)), vars(module))


sys.meta_path.insert(0, CompiledModules)
