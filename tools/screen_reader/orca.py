"""Orca and a real Chromium, on a virtual screen with no sound card."""

import os
import re
import subprocess
import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from playwright.sync_api import Page, Playwright

from tools.browser import chromium_options

SPOKEN = re.compile(r"SPEECH OUTPUT: '(.*?)' ?(?:voice=\w+ ?)?\{")
PATIENCE = 60  # seconds
PAUSE = 1.0  # After so long a silence, Orca has no more to say.
CHROMIUM_ARGUMENTS = (
    "--force-renderer-accessibility",
    "--enable-speech-dispatcher",
    "--kiosk",  # Otherwise the keys land in the address bar.
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
)


class Orca:
    """What a listener has: the words that are spoken, and a keyboard."""

    def __init__(self, process: subprocess.Popen[bytes], log: int) -> None:
        self._process = process
        self._spoken: list[str] = []
        self._heard = 0
        self._spoke_at = time.monotonic()
        threading.Thread(target=self._follow, args=(log,), daemon=True).start()

    def hear(self, awaited: str = ".") -> str:
        """Return all that has been said since the last call, once it has this pattern and ends."""
        deadline = time.monotonic() + PATIENCE
        while True:
            phrases = self._spoken[self._heard :]
            said = " | ".join(phrases)
            if re.search(awaited, said) and time.monotonic() - self._spoke_at > PAUSE:
                self._heard += len(phrases)
                print(f"    {said}", flush=True)
                return said
            if time.monotonic() > deadline:
                raise TimeoutError(f"Orca never said /{awaited}/, only: {said}")
            time.sleep(0.05)

    def press(self, key: str, awaited: str = ".") -> str:
        """Press a key as the system does. Playwright's keys would bypass the reader."""
        print(f"  [{key}]")
        subprocess.run(["xdotool", "key", key], check=True)
        return self.hear(awaited)

    def quit(self) -> None:
        self._process.kill()

    def _follow(self, log: int) -> None:
        with open(log, errors="replace") as lines:
            for line in lines:
                if found := SPOKEN.search(line):
                    self._spoken.append(found[1].strip())
                    self._spoke_at = time.monotonic()


@contextmanager
def _running(*command: str, env: dict[str, str]) -> Iterator[subprocess.Popen[bytes]]:
    process = subprocess.Popen(
        command, env=env, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
    )
    try:
        yield process
    finally:
        process.kill()


@contextmanager
def desktop(playwright: Playwright, home: Path) -> Iterator[tuple[Orca, Page]]:
    """Start Orca with its default settings, and then a browser for it to read."""
    (home / ".libao").write_text("default_driver=null\n")
    (settings := home / ".config/speech-dispatcher").mkdir(parents=True)
    (settings / "speechd.conf").write_text('AudioOutputMethod "libao"\nDefaultModule espeak-ng\n')
    env = os.environ | {"HOME": str(home), "XDG_RUNTIME_DIR": str(home), "LANG": "C.UTF-8"}
    # Orca's log is written a line at a time only if it is a terminal.
    log, terminal = os.openpty()
    with ExitStack() as stack:
        for command in (
            ("openbox",),
            ("/usr/libexec/at-spi-bus-launcher", "--launch-immediately"),
            ("speech-dispatcher", "--run-single", "--timeout", "0"),
        ):
            stack.enter_context(_running(*command, env=env))
        reader = ("/usr/bin/python3", "/usr/bin/orca", "--debug-file", os.ttyname(terminal))
        orca = Orca(stack.enter_context(_running(*reader, env=env)), log)
        orca.hear("Screen reader on")
        options = chromium_options()
        options["args"] += CHROMIUM_ARGUMENTS
        # Only the first window of a profile is a kiosk.
        with playwright.chromium.launch_persistent_context(
            home / "profile", headless=False, no_viewport=True, env={**env}, **options
        ) as browser:
            yield orca, browser.pages[0]
