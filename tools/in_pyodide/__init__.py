"""Scripts that run inside Pyodide, under Node for the build or in the page for the benchmark."""
