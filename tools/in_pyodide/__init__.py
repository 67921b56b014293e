"""Scripts that run inside Pyodide, through tools/pyodide.mjs."""
