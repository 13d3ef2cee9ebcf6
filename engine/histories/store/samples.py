"""The store of the model-made sample hands, which the page shows until the user has their own."""

import tempfile
import zlib
from pathlib import Path

from engine.errors import FileError
from engine.histories.store.importing import import_files
from engine.work import Update, Work
from resources import resource_path

SAMPLE_FILE = "samples/hands.zip"


def sample_database(home: Path) -> Work[Path]:
    """Builds it on first use. Only new samples get a new name, so its notes outlast a change of schema."""
    samples = resource_path(SAMPLE_FILE)
    database = home / f"sample-hands-{zlib.crc32(samples.read_bytes()):08x}.sqlite"
    if not database.exists():
        try:
            home.mkdir(parents=True, exist_ok=True)
            with tempfile.TemporaryDirectory(dir=home) as folder:
                draft = Path(folder) / database.name
                for update in import_files([samples], draft):
                    yield Update(None, min(update.progress, 0.999))
                if not database.exists():  # another job may have built it meanwhile, and be using it
                    draft.replace(database)
        except OSError as error:
            raise FileError(f"Cannot save the sample hands in {home}: {error.strerror}.") from error
    yield Update(database)
