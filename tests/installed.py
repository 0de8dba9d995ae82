"""Install the project outside the checkout, from a wheel and from a git URL, and open the demo in a terminal.

It needs a package index and a POSIX system, so .ci/run calls it and pytest does not: `python -m tests.installed`.
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.benchmarks.terminal import Terminal

ROOT = Path(__file__).resolve().parent.parent


def run(*command):
    subprocess.run([str(part) for part in command], check=True, stdout=subprocess.DEVNULL)


def main():
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        os.chdir(folder)
        os.environ["MKTRACKER_HOME"] = str(folder / "home")
        run(sys.executable, "-m", "build", "--outdir", folder, ROOT)
        run(sys.executable, "-m", "venv", folder / "venv")
        programs = folder / "venv" / "bin"
        for source in (next(folder.glob("*.whl")), f"git+{ROOT.as_uri()}"):
            run(programs / "pip", "install", "-q", source)
            with Terminal([programs / "mktracker", "demo"], "Solo Conquest"):
                print(f"The demo runs when installed from {source}")
            run(programs / "pip", "uninstall", "-qy", "mktracker")
        os.chdir(ROOT)


if __name__ == "__main__":
    main()
