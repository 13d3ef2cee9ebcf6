import json
import os
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from app import __version__
from app.cli import main

ROOT = Path(__file__).parents[3]
RUNOUT = [sys.executable, str(ROOT / "main.py")]


def test_version_and_help(capsys):
    assert main(["--version"]) == 0
    assert capsys.readouterr().out == f"Runout {__version__}\n"
    assert main(["--help"]) == 0
    assert "  equity " in capsys.readouterr().out
    assert main(["equity", "--help"]) == 0
    assert "--margin M" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["equty"], "Did you mean equity?"),
        (["--bogus\nflag"], "--bogus flag"),
        (["--screenshots", "shots"], "needs --self-test"),
        (["range"], "TEXT"),
        (["range", "AA, KZs"], "KZs"),
        (["range", "AA", "--game", "snap"], "Unknown game"),
        (["range", "AA", "--style", "fancy"], "flopzilla"),
        (["missing.runout"], "no file missing.runout"),
        (["equity", "AA"], "2 to 10"),
        (["equity", "AA", "AKs:50"], "Player 2"),
        (["equity", "AsKs", "QQ", "--board", "As7d2c"], "As"),
        (["equity", "AA", "KK", "--board", "Ah", "7d", "2c"], "7d 2c"),
        (["equity", "AA", "AA", "AA"], "cannot"),
        (["equity", "AA", "KK", "--exact", "--margin", "0.01"], "not allowed"),
        (["equity", "AA", "KK", "--margin", "0"], "margin"),
        (["equity", "AA", "KK", "--margin", "nan"], "margin"),
        (["equity", "AA", "KK", "--margin", "tight"], "0.001"),
        (["equity", "AA", "KK", "--threads", "0"], "1 to 256"),
        (["equity", "AA", "KK", "--threads", "100000"], "1 to 256"),
        (["equity", "AA", "KK", "--seed", "1.5"], "whole number"),
    ],
)
def test_bad_input_exits_with_2_and_one_line(arguments, words, capsys):
    assert main(arguments) == 2
    out, err = capsys.readouterr()
    assert (out, err.count("\n")) == ("", 1)
    assert words in err


def test_no_command_opens_the_window_or_tests_it(monkeypatch):
    folders = []
    self_test = SimpleNamespace(run_self_test=lambda folder: folders.append(folder) or 1)
    monkeypatch.setitem(
        sys.modules, "app.window.launch", SimpleNamespace(run_window=lambda file, followed: 8 if file else 7)
    )
    monkeypatch.setitem(sys.modules, "app.window.self_test", self_test)
    assert [main([]), main(["--self-test"]), main(["--self-test", "--screenshots", "shots"])] == [7, 1, 1]
    assert folders == [None, Path("shots")]
    assert main([__file__]) == 8


def test_subcommands_import_no_qt_and_load_numpy_after_its_setting():
    script = """
import json, os, sys
from app.cli import main
early = "numpy" in sys.modules
codes = [main(["range", "20%"]), main(["equity", "AA", "KK"])]
qt = [name for name in sys.modules if name.startswith(("PySide6", "shiboken6", "pyqtgraph"))]
print(json.dumps([early, codes, qt, os.environ["OPENBLAS_NUM_THREADS"]]))
"""
    environment = {name: value for name, value in os.environ.items() if name != "OPENBLAS_NUM_THREADS"}
    output = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, env=environment)
    assert json.loads(output.splitlines()[-1]) == [False, [0, 0], [], "1"]


def test_an_ascii_console():
    environment = {**os.environ, "PYTHONIOENCODING": "ascii"}
    arguments = ["equity", "A♠", "KK", "--margin", "0.01"]
    output = subprocess.check_output([*RUNOUT, *arguments], env=environment).decode("ascii")
    assert "Sampled, +/-" in output
    assert '"As" is read as' in output


@pytest.mark.parametrize("arguments", [["range", "AA"], ["--help"]])
def test_a_closed_pipe_ends_quietly(arguments):
    reader, writer = os.pipe()
    os.close(reader)
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONUNBUFFERED"}
    with os.fdopen(writer, "wb") as pipe:
        done = subprocess.run([*RUNOUT, *arguments], stdout=pipe, stderr=subprocess.PIPE, env=environment)
    assert (done.returncode, done.stderr) == (141, b"")


@pytest.mark.parametrize(
    ("arguments", "advice"),
    [("--bord Ah7d2c", "Did you mean --board?"), ("--board Ah 7d 2c", "Quote a value that has spaces.")],
)
def test_a_stray_argument_gets_advice(capsys, arguments, advice):
    assert main(["equity", "AA", "KK", *arguments.split()]) == 2
    assert advice in capsys.readouterr().err


def test_help_as_a_command(capsys):
    assert main(["help", "odds"]) == 0
    assert capsys.readouterr().out.startswith("usage: runout odds")


def test_a_windows_pipe_gets_a_minus_sign_that_it_can_show():
    environment = {**os.environ, "PYTHONIOENCODING": "cp1252"}
    script = "from app.cli.console import write; write('EV \\u22121.5')"
    assert subprocess.check_output([sys.executable, "-c", script], env=environment) == b"EV -1.5"
