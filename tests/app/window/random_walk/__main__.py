"""xvfb-run -a -s "-screen 0 1920x1200x24" python -m tests.app.window.random_walk --steps 20000 --seed 1"""

import argparse
import os
import sys
import tempfile
from contextlib import chdir
from pathlib import Path

from app.shell.exceptions import run_guarded
from tests.app.window.random_walk.walk import Walk


def main():
    parser = argparse.ArgumentParser(description="Uses the window at random, and reports every fault.")
    parser.add_argument("--steps", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--stay", type=int, default=25, help="steps on a tab before the next is opened")
    parser.add_argument("--round", type=int, default=100, help="steps between checks of undo and of numbers")
    parser.add_argument("--frame", type=int, default=5, help="steps between paintings of the window")
    parser.add_argument("--patience", type=float, default=2, help="seconds that a check waits for work")
    parser.add_argument("--page", action="append", default=[], help="tour only the page with this key")
    parser.add_argument("--trace", action="store_true", help="print each step before it is taken")
    options = parser.parse_args()
    sys.stdout.reconfigure(line_buffering=True, errors="backslashreplace")
    sys.path[0] = str(Path(sys.path[0]).resolve())
    with tempfile.TemporaryDirectory(prefix="runout-walk-") as folder, chdir(folder):
        # Dialogs start in the home folder, and Qt keeps their state under it.
        os.environ.setdefault("XAUTHORITY", str(Path.home() / ".Xauthority"))
        for name in ("HOME", "USERPROFILE", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME"):
            os.environ[name] = folder
        return 0 if run_guarded(Walk(Path(folder), options).run) else 1


if __name__ == "__main__":
    sys.exit(main())
