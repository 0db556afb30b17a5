"""Starts a new device as a later visit starts, which takes half the CPU of a first visit.

What one real visit stored, the unpacked files and the snapshot, is handed out by the host in place
of each device's own cache. Tests of starting itself use a real first visit.
"""

from base64 import b64decode

from game.site.serve import Handler
from tools.browser import SNAPSHOT_MADE

ASK_THE_HOST = "if (window.caches) caches.match = (address) => fetch(address)"
READ_CACHE = """async () => {
  const cache = await caches.open((await caches.keys())[0]), found = {};
  for (const { url } of await cache.keys()) {
    if (!/(\\.xz|snapshot)$/.test(url)) continue;
    const response = await cache.match(url), body = new Uint8Array(await response.arrayBuffer());
    found[new URL(url).pathname] = { headers: [...response.headers], body: body.toBase64() };
  }
  return found;
}"""


def stored_by_a_visit(browser, url):
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(url, timeout=60_000)
        page.evaluate(SNAPSHOT_MADE)
        return page.evaluate(READ_CACHE)


def handler_with(stored):
    bodies = {path: b64decode(file["body"]) for path, file in stored.items()}

    class WithStoredFiles(Handler):
        def do_GET(self):
            if self.path not in stored:
                super().do_GET()
                return
            self.send_response_only(200)
            for name, value in stored[self.path]["headers"]:
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(bodies[self.path])

    return WithStoredFiles
