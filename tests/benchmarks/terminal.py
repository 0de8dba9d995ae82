"""Time a program in a pseudo-terminal, as a player's terminal would see it. This needs a POSIX system."""

import fcntl
import os
import pty
import select
import struct
import subprocess
import sys
import termios
import time
from contextlib import suppress

BARE_APP = """
from textual.app import App
from textual.widgets import Label

class Bare(App):
    presses = 0

    def compose(self):
        yield Label("ready")

    def on_key(self):
        self.presses += 1
        self.query_one(Label).update(f"key {self.presses}")

Bare().run()
"""
BARE = [sys.executable, "-c", BARE_APP]
TRACKER = [sys.executable, "-m", "tracker"]
_QUIET = 0.12


class Terminal:
    """Starts the command at 120x36, and returns once `marker` has been drawn."""

    def __init__(self, command, marker):
        self.fd, child = pty.openpty()
        fcntl.ioctl(child, termios.TIOCSWINSZ, struct.pack("HHHH", 36, 120, 0, 0))
        environment = os.environ | {"TERM": "xterm-256color", "COLORTERM": "truecolor", "COLUMNS": "120", "LINES": "36"}
        environment.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed copy is compiled
        started = time.perf_counter()
        self.process = subprocess.Popen(command, stdin=child, stdout=child, stderr=child, env=environment)
        os.close(child)
        self.drawn = b""
        while marker.encode() not in self.drawn:
            assert select.select([self.fd], [], [], 60)[0], f"{marker!r} was never drawn"
            self.drawn += os.read(self.fd, 1 << 16)
        self.first_frame = time.perf_counter() - started

    def settle(self, quiet=_QUIET):
        """Read until the program falls silent, and return when its last byte came."""
        last = time.perf_counter()
        while select.select([self.fd], [], [], quiet)[0]:
            os.read(self.fd, 1 << 16)
            last = time.perf_counter()
        return last

    def press(self, key):
        """Seconds from the key to the last byte of its paint."""
        started = time.perf_counter()
        os.write(self.fd, key.encode())
        assert select.select([self.fd], [], [], 10)[0], f"{key!r} painted nothing"
        return self.settle() - started

    def ended(self):
        """Read until the program is gone, and return its status."""
        with suppress(OSError):
            while select.select([self.fd], [], [], 60)[0] and (more := os.read(self.fd, 1 << 16)):
                self.drawn += more
        return self.process.wait(60)

    def resident_mib(self):
        shown = subprocess.run(["ps", "-o", "rss=", "-p", str(self.process.pid)], capture_output=True, check=True)
        return int(shown.stdout) / 1024

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        os.close(self.fd)
