"""Shipped as the site's `sitecustomize`, which Python runs before Pyodide's own imports."""

import gc
from zipimport import zipimporter


def _compiled_path(importer: zipimporter, fullname: str) -> str:
    ending = "/__init__.pyc" if importer.is_package(fullname) else ".pyc"
    return f"{importer.archive}/{importer.prefix}{fullname.rpartition('.')[2]}{ending}"


# The stock method unpacks and loads a whole module just to learn its path, doubling every import.
zipimporter.get_filename = _compiled_path  # type: ignore[assignment, method-assign]

# Start-up makes next to no garbage. main.py turns collection back on.
gc.disable()
