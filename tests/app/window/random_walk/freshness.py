"""No stale number: a page that has been used shows what a new page shows for the same study."""

import re
from collections import Counter
from contextlib import contextmanager
from dataclasses import replace
from itertools import filterfalse

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QMainWindow

from app.shell.computation import Computation
from app.shell.history import History
from app.shell.jobs import JobRunner
from app.shell.notices import Notices
from app.shell.settings import Settings
from app.widgets.export import Export
from app.widgets.veil import Veil
from app.window.registry import PAGES
from tests.app.window.random_walk.choices import copy_choices
from tests.app.window.random_walk.screen import settle, shown_in, turn_event_loop

_OF_THE_MACHINE = re.compile(r"[\d.,]+ (\wB free|m?s\b)")  # free memory, and how long work took
_SCORE = re.compile(r"\d+ of \d+ acceptable")  # of the test under way, which a new page has not taken
_LOGS = ("ImportStatus", "WatchStatus")  # they tell what has happened, not what is


def stale_views(window, patience):
    """How many readings were compared, and (name, shown, fresh) for those that differ."""
    key = window.view_keys()[0]
    page = window.pages[key]
    if not settle(page, window.services.jobs, patience) or _was_stopped(page):
        return 0, []
    shown = _readings(page)
    fresh = _fresh_readings(window, key, patience)
    if shown != _readings(page):  # it is playing something back
        return 0, []
    names = [name for name in shown if name in fresh]
    differing = [name for name in names if shown[name] != fresh[name]]
    if differing:
        # What two new pages disagree on, such as a dealt hand, is not a function of the study.
        again = _fresh_readings(window, key, patience)
        differing = [name for name in differing if again.get(name) == fresh[name]]
    # A label can give way to a complaint about typed text, so only a figure that is shown can be stale.
    differing = [name for name in differing if shown[name] - fresh[name] or name.startswith("export")]
    return len(names), [(name, *_difference(shown[name], fresh[name])) for name in differing]


def _was_stopped(page):
    return any(each.state.stopped for each in page.findChildren(Computation))


def _fresh_readings(window, key, patience):
    with _new_page(window, key) as (page, services):
        used = window.pages[key]
        if copy_choices(used, page, services.history, lambda: settle(page, services.jobs, patience)):
            return _readings(page)
    return {}


@contextmanager
def _new_page(window, key):
    """With a job runner of its own, so that no remembered answer is shared. Sampling is seeded."""
    host = QMainWindow()
    host.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
    notices = Notices(host)
    services = replace(
        window.services,
        history=History(window.services.history.study, host),
        jobs=JobRunner(host),
        notices=notices,
        settings=Settings(window.services.home / "settings.json", notices, host),
        navigate=lambda value: None,
    )
    try:
        page = next(entry for entry in PAGES if entry.key == key).build(services)
        host.setCentralWidget(page)
        host.resize(window.pages[key].size())
        host.show()
        yield page, services
    finally:
        services.jobs.close()
        host.close()
        host.deleteLater()
        turn_event_loop()


def _readings(page):
    """The summary, each undimmed export's rows and each view's labels that hold figures, in any order."""
    veils = [veil for veil in page.findChildren(Veil) if veil.is_down]
    readings = {"summary": Counter(filterfalse(_SCORE.search, page.summary().splitlines()))}
    for export in page.findChildren(Export):
        if export.rows and export.view.isVisible() and not any(veil.covers(export.view) for veil in veils):
            rows = readings.setdefault(f"export {export.name!r}", Counter())
            rows.update(tuple(map(_rounded, row)) for row in export.rows())
    for label in shown_in(page):
        is_figure = isinstance(label, QLabel) and re.search(r"\d", _SCORE.sub("", label.text()))
        is_result = is_figure and label.property("tone") != "bad" and _owner(label) not in _LOGS
        if is_result and not any(veil.covers(label) for veil in veils):
            text = _OF_THE_MACHINE.sub("", label.text())
            readings.setdefault(f"labels of {_owner(label)}", Counter())[text] += 1
    return readings


def _owner(widget):
    while not type(widget).__module__.startswith("app.pages"):
        widget = widget.parentWidget()
    return type(widget).__name__


def _rounded(cell):
    return f"{cell:.9g}" if isinstance(cell, float) else cell


def _difference(shown, fresh):
    return list(shown - fresh)[:3], list(fresh - shown)[:3]
