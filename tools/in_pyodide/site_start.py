"""Makes Python import the site's modules from one file of compiled code.

It is shipped as `sitecustomize`, which Python runs before Pyodide's own imports. Finding each
module as a zip file's entry, through a file system that is written in JavaScript, would take longer
than running it. So bundle.py puts their code in front of the zip file, and an index inside it.
"""

import gc
import marshal
import sys
from importlib import machinery  # Importing a name from it would need `warnings`.

TYPE_CHECKING = False  # Neither typing nor types can be found yet.
if TYPE_CHECKING:
    from types import ModuleType
    from zipimport import zipimporter

# Start-up makes next to no garbage. main.py turns collection back on.
gc.disable()

_archive: "zipimporter" = __spec__.loader  # type: ignore[assignment]
_modules: dict[str, tuple[bool, int, int]] = marshal.loads(_archive.get_data("index"))
"""By name: whether it is a package, and the offset and size of its code in the archive's file."""
_file = open(_archive.archive, "rb", buffering=0)  # noqa: PTH123, SIM115  It stays open for good.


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
        _, offset, size = _modules[module.__name__]
        _file.seek(offset)
        exec(marshal.loads(_file.read(size)), vars(module))


sys.meta_path.insert(0, CompiledModules)
