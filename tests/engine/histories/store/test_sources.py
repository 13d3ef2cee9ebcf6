import io
import os
import zipfile

import pytest

from engine.errors import FileError
from engine.histories.store import MAX_LISTED, importing, sources
from tests.engine.histories.store.written import hand_text, listed, paste, take


def zipped(files, method=zipfile.ZIP_DEFLATED):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", method) as archive:
        for name, each in files.items():
            archive.writestr(name, each)
    return content.getvalue()


def test_a_folder_of_everything(database, folder):
    (folder / "deep").mkdir()
    (folder / "deep" / "wide.txt").write_text(
        hand_text(1, names=("Жюль", "Яш", "Фил"), hero="Жюль"), "utf-16"
    )
    (folder / "cut.txt").write_text(hand_text(2) + hand_text(3)[:300])
    (folder / "more.ZIP").write_bytes(zipped({"a/b.txt": hand_text(4), "__MACOSX/._b.txt": "\0"}))
    (folder / "table.png").write_bytes(b"\x89PNG")
    (folder / "shopping.txt").write_text("Milk")
    report = take(database, folder)
    assert (report.imported, report.passed_over) == (3, 2)
    assert [(each.file, each.line) for each in report.skipped] == [
        (str(folder / "cut.txt"), hand_text(2).count("\n") + 1),
        (str(folder / "shopping.txt"), 1),
    ]


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (zipped({"bomb.txt": " " * 5_000_000}), "200 times"),
        (zipped({"inner.dat": zipped({"a.txt": hand_text(1)})}), "inside a zip"),
        (zipped({"a.txt": hand_text(1)}, zipfile.ZIP_BZIP2), "Deflate"),
        (zipped({"a.txt": hand_text(1)})[:-30], "damaged"),
        (zipped({"a.txt": hand_text(1)}, zipfile.ZIP_STORED).replace(b"Test", b"Best"), "damaged"),
        (b"Rar!\x1a\x07", "only zips"),
        (bytes(range(256)) * 9, "not a text file"),
    ],
    ids=["bomb", "nested", "bzip2", "cut", "altered", "rar", "binary"],
)
def test_a_bad_archive_is_listed_and_the_rest_imported(database, folder, content, words):
    (folder / "a.zip").write_bytes(content)
    (folder / "b.txt").write_text(hand_text(2))
    (skipped,) = take(database, folder).skipped
    assert words in skipped.reason
    assert listed(database) == [2]


def test_no_damage_to_a_zip_ends_the_import(database, folder):
    whole = zipped({"é.txt": hand_text(1)})
    for at in (*range(40), *range(len(whole) - 80, len(whole))):
        (folder / f"{at}.zip").write_bytes(whole[:at] + bytes([whole[at] ^ 0xFF]) + whole[at + 1 :])
    report = take(database, folder)
    assert (report.imported, report.skipped_count > 20) == (1, True)


@pytest.mark.parametrize(
    ("limit", "words"),
    [("MAX_FILE", "limited to"), ("MAX_BARREN", "no hand"), ("MAX_BARREN_LINES", "no hand")],
)
def test_an_oversized_file_is_refused(database, folder, monkeypatch, limit, words):
    monkeypatch.setattr(sources, limit, 100_000)
    (folder / "big.txt").write_text("No\n" * 200_000 + hand_text(1))
    report = take(database, folder)
    assert report.imported == 0
    assert words in report.skipped[-1].reason


@pytest.mark.skipif(os.name == "nt", reason="needs links and named pipes")
def test_loops_pipes_and_odd_names(database, folder):
    (folder / "loop").symlink_to(folder)
    (folder / "broken").symlink_to(folder / "broken")
    os.mkfifo(folder / "pipe")
    (folder / "a.txt").write_text(hand_text(1))
    report = take(database, folder)
    assert (report.imported, report.duplicates, report.skipped_count) == (1, 0, 2)


def test_folders_are_read_to_a_stated_depth(database, folder):
    deepest = folder.joinpath(*"d" * sources.MAX_FOLDER_DEPTH)
    (deepest / "d").mkdir(parents=True)
    (deepest / "a.txt").write_text(hand_text(1))
    (deepest / "d" / "b.txt").write_text(hand_text(2))
    (skipped,) = take(database, folder).skipped
    assert ("levels deep" in skipped.reason, listed(database)) == (True, [1])


def test_a_missing_path_is_refused_before_anything_is_stored(database, folder):
    with pytest.raises(FileError, match="no file or folder"):
        take(database, folder, folder / "absent")
    assert not database.exists()


def test_skipped_hands_past_the_cap_are_only_counted(database):
    report = paste(database, *(hand_text(number)[:90] + "\n" for number in range(MAX_LISTED + 5)))
    assert (len(report.skipped), report.skipped_count) == (MAX_LISTED, MAX_LISTED + 5)


@pytest.mark.parametrize(("limit", "most"), [("MAX_FILES", 3), ("MAX_DIRECTORY", 3 * 51)])
def test_a_zip_of_too_many_files_is_refused(database, folder, monkeypatch, limit, most):
    monkeypatch.setattr(sources, limit, most)  # a file takes 46 bytes of the list, and its name
    (folder / "a.zip").write_bytes(zipped({f"{number}.txt": hand_text(number) for number in range(4)}))
    report = take(database, folder)
    assert (report.imported, "A zip is limited to" in report.skipped[0].reason) == (0, True)


def test_a_paste_is_not_searched_without_end(database, monkeypatch):
    monkeypatch.setattr(importing, "QUICK_SIZE", 10**6)  # in this process, which has the lower limit
    monkeypatch.setattr(sources, "MAX_BARREN_LINES", 1000)
    report = paste(database, hand_text(1), "\n" * 200_000, hand_text(2))
    assert (listed(database), "no hand" in report.skipped[-1].reason) == ([1], True)
