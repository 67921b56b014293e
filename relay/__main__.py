"""python -m relay FOLDER PORT, as `tasks.py serve` runs it."""

import sys
from contextlib import suppress
from pathlib import Path

from relay.site import site_server

folder, port = Path(sys.argv[1]), int(sys.argv[2])
try:
    server = site_server(folder, port)
except OSError as error:
    sys.exit(f"Can't serve on port {port}: {error.strerror}. Choose another with --port.")

with server, suppress(KeyboardInterrupt):
    print(f"Play at http://localhost:{server.server_port}/ (Ctrl+C stops)", flush=True)
    server.serve_forever()
