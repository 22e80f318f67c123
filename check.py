"""Install what the checks need, then run lint, types, the import rules and every test.

Arguments go to pytest.
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from start import BIN, PYTHON, ROOT, install


def run(*command: object) -> None:
    print("$", *command, flush=True)
    if status := subprocess.call([str(word) for word in command], cwd=ROOT):
        sys.exit(status)


def install_chromium() -> None:
    """Use the Chromium on PATH; or else Debian's, where that can be installed; or else Playwright's own."""
    if shutil.which("chromium"):
        return
    if sys.platform == "linux" and os.geteuid() == 0 and Path("/etc/debian_version").exists():
        run("apt-get", "update", "-qq")
        run("apt-get", "install", "-y", "-qq", "chromium")
    else:
        run(PYTHON, "-m", "playwright", "install", "chromium")


if __name__ == "__main__":
    install(".[dev]")
    install_chromium()
    run(BIN / "ruff", "check")
    run(BIN / "ruff", "format", "--check")
    run(BIN / "mypy")
    run(BIN / "lint-imports")
    run(PYTHON, "-m", "pytest", "--numprocesses=auto", "--maxprocesses=4", *sys.argv[1:])
