"""python -m relay FOLDER HOST PORT, as `tasks.py serve` runs it."""

import sys
from contextlib import suppress
from pathlib import Path

from relay.site import site_server

folder, host, port = Path(sys.argv[1]), sys.argv[2], int(sys.argv[3])
try:
    server = site_server(folder, port, host)
except OSError as error:
    advice = "Choose another with --port or --host."
    sys.exit(f"Can't serve on port {port} of {host}: {error.strerror}. {advice}")

with server, suppress(KeyboardInterrupt):
    name = "localhost" if host in ("127.0.0.1", "0.0.0.0") else host
    print(f"Play at http://{name}:{server.server_port}/ (Ctrl+C stops)", flush=True)
    server.serve_forever()
