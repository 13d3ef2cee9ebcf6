"""Targets for the files that Runout keeps."""

import json
import tempfile
from pathlib import Path

from app.pages.table.game_checks import known_spots
from app.pages.train.progress_file import Erasure, ProgressFile
from app.shell.desk import left_desks
from app.shell.documents import decode_document, encode_document
from app.shell.library_file import decode_library
from app.shell.notices import Notices
from app.shell.study import Study, example_study
from app.shell.study_file import FORMAT, VERSION, restore_study, store_study
from engine.drills import Attempt, Kind, Options, plan_test
from engine.poker import format_spot
from engine.poker.library import Library, write_text
from engine.work import finish
from tests.fuzz.oracle import as_bytes, attempt
from tests.fuzz.targets import texts_in


def studies(text: str) -> None:
    if study := attempt(_open, as_bytes(text)):
        assert _open(_saved(study)) == study
        for entry in study.spots:
            format_spot(entry.spot)
            attempt(lambda spot: spot.deal(), entry.spot)


def studies_seeds() -> list[str]:
    example = example_study()
    return [
        _saved(example.with_spot(spot)).decode() for spot in (example.spot, *(s for _, s, _ in known_spots()))
    ]


def desks(text: str) -> None:
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "desk.json").write_bytes(as_bytes(text))
        for left in left_desks(Path(folder), Notices()):
            assert left.title is not None
            left.desk.write(left.state, left.study)
            left.desk.release()
            (again,) = left_desks(Path(folder), Notices())
            assert (again.state, again.study) == (left.state, left.study)


def desks_seeds() -> list[str]:
    state = {
        "path": "a.runout",
        "fingerprint": "0",
        "has_unsaved_work": True,
        "geometry": "",
        "page": "table",
    }
    kept = [store_study(example_study()), *map(json.loads, texts_in("tests/samples/*.runout"))]
    return [encode_document("runout-desk", VERSION, {**state, "study": study}).decode() for study in kept]


def libraries(text: str) -> None:
    if read := attempt(decode_library, as_bytes(text)):
        list(write_text(read[0]))
        for chart in filter(None, read[0].items.values()):
            attempt(lambda each: each.whole, chart)


def progress(text: str) -> None:
    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder, "progress.json")).write_bytes(as_bytes(text))
        records = ProgressFile(path).sync([Erasure(())]).records
        assert ProgressFile(path).sync([]).records == records
        attempts = [Attempt(each.recipe, each.grade) for each in records]
        plan_test(Kind, Options(), attempts=attempts, library=Library(), seed=0)


def _open(raw: bytes) -> Study:
    return finish(restore_study(decode_document(raw, FORMAT, VERSION)))


def _saved(study: Study) -> bytes:
    return encode_document(FORMAT, VERSION, store_study(study))
