"""Serves the site on this machine, building it first if anything has changed."""

import contextlib
import errno
import sys
import webbrowser
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from game.site.build import build, source_digest
from game.site.runtime import SetupError, cache, digest
from game.site.sources import ROOT, read


class Handler(SimpleHTTPRequestHandler):
    # Stated here because the system's own table can be wrong, notably on Windows.
    extensions_map = {  # noqa: RUF012
        ".css": "text/css",
        ".html": "text/html; charset=utf-8",
        ".jpg": "image/jpeg",
        ".js": "text/javascript",
        ".json": "application/json",
        ".png": "image/png",
        ".svg": "image/svg+xml",
        ".toml": "application/toml",
        ".txt": "text/plain; charset=utf-8",
        ".webmanifest": "application/manifest+json",
        ".woff2": "font/woff2",
        ".xml": "application/xml",
        ".xz": "application/x-xz",
    }

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def handle(self) -> None:
        with contextlib.suppress(ConnectionError):  # the browser left mid-download
            super().handle()

    def log_message(self, format: str, *args: object) -> None:
        pass


class Server(ThreadingHTTPServer):
    # On Windows this option would let us bind a port that another program is listening on.
    allow_reuse_address = sys.platform != "win32"


def current_site() -> Path:
    folder = cache() / f"site-{digest({str(ROOT): b''})}"
    stamp = folder.with_suffix(".built")
    sources = source_digest()
    if not (folder.is_dir() and stamp.is_file() and read(stamp) == sources):
        build(folder)
        stamp.write_text(sources)
    return folder


def serve(port: int, open_browser: bool) -> None:
    try:
        server = Server(("127.0.0.1", port), Handler)
    except (OSError, OverflowError) as error:
        busy = getattr(error, "errno", None) == errno.EADDRINUSE
        cause = "is in use" if busy else f"can't be used ({error})"
        raise SetupError(f"port {port} {cause}. Choose another with --port.") from None
    with server:
        if sys.stderr.isatty():
            print("Getting the site ready…", file=sys.stderr)
        server.RequestHandlerClass = partial(Handler, directory=current_site())
        address = f"http://127.0.0.1:{server.server_port}/"
        print(f"Red Spots is at {address} (Ctrl+C stops it)", flush=True)
        if open_browser:
            webbrowser.open(address)
        server.serve_forever()
