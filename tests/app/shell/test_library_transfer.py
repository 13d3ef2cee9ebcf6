import json

import pytest

from app.shell.library_transfer import EquilabExport, ImportRequest, PioExport, TextExport
from engine.errors import InputError
from engine.poker import Range, parse_range
from engine.poker.library import Chart, Library, pio_hands, pio_numbers
from engine.work import finish, serial_map
from tests.app.shell.test_library import SAMPLE

ACES = Chart.of(parse_range("AA:0.5"))


def run(request):
    return finish(request.work(serial_map))


def test_a_folder_is_read_in_natural_order_and_failures_are_listed(tmp_path):
    (tmp_path / "Pio" / "BTN").mkdir(parents=True)
    files = {
        "100bb.txt": "AA:0.5",
        "20bb.TXT": "AA:0.5\r\n",
        "BTN/bad.txt": "AA,\nKK:9",
        "a.cfr": "",
        ".x": "",
    }
    for name, text in files.items():
        (tmp_path / "Pio" / name).write_bytes(text.encode("utf-16"))
    imported = run(ImportRequest(tmp_path / "Pio"))
    assert list(imported.library.charts().items()) == [(("Pio", "20bb"), ACES), (("Pio", "100bb"), ACES)]
    assert [(each.file, each.line) for each in imported.remarks] == [
        ("Pio/a.cfr", None),
        ("Pio/BTN/bad.txt", 2),
    ]


def test_a_library_file_can_be_imported():
    assert list(run(ImportRequest(SAMPLE)).library.charts()) == [("Cash", "UTG"), ("Cash", "BB v BTN")]


def test_a_library_file_past_the_limit_is_refused(tmp_path):
    items = [{"path": [str(number)]} for number in range(10_001)]
    (tmp_path / "big.json").write_text(json.dumps({"format": "runout-library", "version": 1, "items": items}))
    with pytest.raises(InputError, match="the limit is 10,000"):
        run(ImportRequest(tmp_path / "big.json"))


@pytest.mark.parametrize("export", [TextExport, EquilabExport])
@pytest.mark.parametrize("name", ["Größe", "Диапазон"])
def test_one_file_reads_back(tmp_path, export, name):
    library = Library([(("Cash", name), ACES), (("Empty",), None), (("None",), Chart.of(Range.empty()))])
    run(export(library, tmp_path / "out"))
    assert run(ImportRequest(tmp_path / "out")).library == library


@pytest.mark.parametrize("write", [pio_hands, pio_numbers])
def test_pio_files_stay_in_a_new_folder(tmp_path, write):
    chosen = tmp_path / "a" / "b" / "chosen"
    (chosen / "__").mkdir(parents=True)
    library = Library([(("..", "..", "up"), ACES), (("../side",), ACES), (("x",), Chart.of(Range.empty()))])
    run(PioExport(library, chosen, "..", write))
    written = sorted(file.relative_to(chosen).as_posix() for file in tmp_path.rglob("*.txt"))
    assert written == ["__ (2)/_._side.txt", "__ (2)/__/__/up.txt", "__ (2)/x.txt"]
    charts = run(ImportRequest(chosen)).library.charts()
    assert [chart.whole.weight for chart in charts.values()] == [3, 0, 3]
