"""Run the README's commands in a fresh clone, and install the project from a wheel and from a git URL.

It needs a package index and a POSIX system, so .ci/run calls it and pytest does not: `python -m tests.installed`.
"""

import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.benchmarks.terminal import Terminal

ROOT = Path(__file__).resolve().parent.parent


def run(*command):
    subprocess.run([str(part) for part in command], check=True, stdout=subprocess.DEVNULL)


def opens_the_demo(command):
    with Terminal(["sh", "-c", command], "Solo Conquest") as terminal:
        terminal.settle()
        terminal.press("q")
        assert terminal.ended() == 0
    print(f"The demo runs: {command}")


def readme_commands():
    blocks = re.findall(r"```sh\n(.*?)```", (ROOT / "README.md").read_text("utf-8"), re.DOTALL)
    return [line.partition("#")[0].strip() for block in blocks for line in block.splitlines()]


def main():
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        programs = folder / "venv" / "bin"
        run("git", "clone", "-q", ROOT, folder / "clone")
        run(sys.executable, "-m", "venv", folder / "venv")
        run(programs / "pip", "install", "-q", "uv")
        os.environ.pop("VIRTUAL_ENV", None)
        os.environ.update(
            MKTRACKER_HOME=str(folder / "home"),
            PATH=f"{os.environ['PATH']}:{programs}",
            UV_TOOL_DIR=str(folder / "tools"),
            UV_TOOL_BIN_DIR=str(folder / "commands"),
            UV_NATIVE_TLS="true",
            PYTEST_ADDOPTS="tests/notation",  # .ci/run has run the whole suite already
        )
        os.chdir(folder / "clone")
        for command in readme_commands():
            if command.endswith(" demo"):
                opens_the_demo(command)
            elif command.startswith("uv "):
                run("sh", "-c", command.replace("git+URL", f"git+{ROOT.as_uri()}"))
                print(f"It works: {command}")
        os.chdir(folder)
        opens_the_demo(f"{folder / 'commands' / 'mktracker'} demo")
        run(sys.executable, "-m", "build", "--outdir", folder, ROOT)
        run(programs / "pip", "install", "-q", next(folder.glob("*.whl")))
        opens_the_demo(f"{programs / 'mktracker'} demo")
        os.chdir(ROOT)


if __name__ == "__main__":
    main()
