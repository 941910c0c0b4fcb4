"""CSV files that people open in a spreadsheet."""

import csv
import io
from collections.abc import Iterator, Sequence
from pathlib import Path

import pandas as pd

from attractor.errors import AttractorError
from attractor.files.writing import write_bytes

_MAX_BYTES = 100 * 2**20


def table_bytes(table: pd.DataFrame, encoding: str = "utf-8") -> bytes:
    # A spreadsheet would run text that starts like a formula.
    safe = table.astype(object).replace(r"^(\s*[=+\-@＝＋－＠]|[\t\r])", r"'\1", regex=True)
    return safe.to_csv(index=False, lineterminator="\n").encode(encoding, errors="replace")


def write_table(path: Path, table: pd.DataFrame, encoding: str = "utf-8") -> None:
    write_bytes(path, table_bytes(table, encoding))


def read_columns(path: Path, names: Sequence[str]) -> Iterator[tuple[int, list[str]]]:
    """Each row's number and its cells under these headings, whichever separator was used and whatever stands
    above them. The cells wanted must be ASCII, so the file's encoding does not matter."""
    if path.stat().st_size > _MAX_BYTES:
        raise AttractorError(f"{path} is over the limit of {_MAX_BYTES // 2**20} MB.")
    text = path.read_text(encoding="utf-8-sig", errors="replace").replace("\0", "").lstrip("\ufffd")
    for separator in ",;\t|":
        rows = enumerate(csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True), 1)
        try:
            for _, row in rows:
                headings = [cell.strip().lower() for cell in row]
                if all(headings.count(name) == 1 for name in names):
                    places = [headings.index(name) for name in names]
                    for number, cells in rows:
                        yield number, [cells[i].strip() if i < len(cells) else "" for i in places]
                    return
        except csv.Error as error:
            raise AttractorError(f"{path} is not readable CSV: {error}.") from error
    raise AttractorError(f"{path} has no header row with the columns {' and '.join(names)}, once each. Save it as CSV.")
