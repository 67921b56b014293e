"""The browser for tests and benchmarks. Run as a module, it makes sure that there is one."""

import shutil
import subprocess
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

from relay.site import site_server

ON_PATH = shutil.which("chromium") or shutil.which("chromium-browser")


@contextmanager
def chromium(*arguments: str) -> Iterator[Browser]:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=ON_PATH, args=arguments)
        yield browser
        browser.close()


@contextmanager
def serving(folder: Path) -> Iterator[str]:
    """The address at which `folder` is served meanwhile."""
    with site_server(folder, 0) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()


if __name__ == "__main__" and not ON_PATH:
    fetch = [sys.executable, "-m", "playwright", "install", "--only-shell", "chromium"]
    if subprocess.run(fetch, check=False).returncode:
        sys.exit("Install Chromium and put it on PATH: Playwright could not fetch one.")
