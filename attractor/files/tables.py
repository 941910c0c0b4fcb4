"""Tables that people open and save in a spreadsheet."""

import csv
import io
import re
import zipfile
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Any

from attractor.errors import AttractorError
from attractor.files.writing import write_bytes

if TYPE_CHECKING:
    import pandas as pd

YES_OR_NO = dict.fromkeys(("yes", "y", "1", "1.0", "1,0", "true", "x"), 1) | dict.fromkeys(
    ("no", "n", "0", "0.0", "0,0", "false"), 0
)

_MAX_BYTES = 100 * 2**20
_MAX_CELL_CHARS = 2**20
# What spreadsheets save text in.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "cp1252"]


def table_bytes(table: "pd.DataFrame", encoding: str = "utf-8") -> bytes:
    # A spreadsheet would run text that starts like a formula.
    safe = table.astype(object).replace(r"^(\s*[=+\-@＝＋－＠]|[\t\r])", r"'\1", regex=True)
    return safe.to_csv(index=False, lineterminator="\n").encode(encoding, errors="replace")


def write_table(path: Path, table: "pd.DataFrame", encoding: str = "utf-8") -> None:
    write_bytes(path, table_bytes(table, encoding))


def heading(text: str) -> str:
    """`User ID`, `userId` and `user_id` are one name."""
    return re.sub(r"\W+", "_", re.sub(r"(?<=[a-z])(?=[A-Z])", "_", text)).strip("_").lower()


def read_rows(
    path: Path, required: Sequence[str], aliases: Mapping[str, str] | None = None, advice: str = ""
) -> Iterator[tuple[int, dict[str, str]]]:
    """Each row's number and its cells by heading, from a text table with any separator or from an xlsx file.

    The header is the first row that has the required headings. Empty rows, and repeats of the header, are skipped.
    `advice` is for a header that lacks some of them.
    """
    if path.stat().st_size > _MAX_BYTES:
        raise AttractorError(f"{path} is over the limit of {_MAX_BYTES // 2**20} MB.")
    is_book, found, lacking = zipfile.is_zipfile(path), False, list(required)
    try:
        for reading in _sheets(path) if is_book else _separations(path):
            rows = enumerate(reading, 1)
            for _, row in rows:
                header = [(aliases or {}).get(name, name) for name in map(heading, row)]
                lacking = min([name for name in required if name not in header], lacking, key=len)
                if not set(required) <= set(header):
                    continue
                if found:
                    raise AttractorError(f"{path} has the table's columns on two sheets. Put all rows on one.")
                found = True
                yield from _below(path, header, row, rows)
            if found and not is_book:
                return
    except csv.Error as error:
        raise AttractorError(f"{path} is not readable CSV: {error}.") from error
    if not found:
        nearest = f"The nearest lacks {', '.join(lacking)}. {advice}".strip()
        hint = nearest if len(lacking) < len(required) else "Save it as CSV or xlsx."
        raise AttractorError(f"{path} has no header row with the columns {', '.join(required)}. {hint}")


def _below(
    path: Path, header: list[str], typed: list[str], rows: Iterable[tuple[int, list[str]]]
) -> Iterator[tuple[int, dict[str, str]]]:
    if twice := {name for name in header if name and header.count(name) > 1}:
        raise AttractorError(f"{path} has the column '{min(twice)}' twice.")
    for number, row in rows:
        cells = [cell.strip() for cell in row]
        if any(cells[len(header) :]):
            raise AttractorError(
                f"{path}, row {number}: it has more cells than the header. Quote a cell that holds the separator."
            )
        if any(cells) and row != typed:
            yield number, {name: cells[i] if i < len(cells) else "" for i, name in enumerate(header) if name}


def _separations(path: Path) -> Iterator[Iterable[list[str]]]:
    from charset_normalizer import from_bytes

    decoded = from_bytes(path.read_bytes(), cp_isolation=_ENCODINGS, threshold=1.0).best()
    if decoded is None:
        raise AttractorError(f"{path} is not text in a usual encoding. Save it as CSV in UTF-8.")
    csv.field_size_limit(_MAX_CELL_CHARS)
    for separator in ",;\t|":
        yield csv.reader(io.StringIO(str(decoded), newline=""), delimiter=separator, skipinitialspace=True)


def _sheets(path: Path) -> Iterator[Iterable[list[str]]]:
    try:
        import openpyxl
    except ImportError:
        raise AttractorError(
            f"To read {path}, install the extra: pip install 'attractor[xlsx]'. Or save it as CSV."
        ) from None
    with zipfile.ZipFile(path) as archive:
        if sum(member.file_size for member in archive.infolist()) > 5 * _MAX_BYTES:
            raise AttractorError(f"{path}, unpacked, is over the limit of {5 * _MAX_BYTES // 2**20} MB.")
    try:
        book = openpyxl.load_workbook(io.BytesIO(path.read_bytes()), read_only=True, data_only=True)
    except Exception as error:  # The library lets the errors of its XML and zip readers through.
        raise AttractorError(f"{path} is not a readable xlsx file ({error}). Save it as xlsx or CSV.") from error
    for sheet in book.worksheets:
        yield ([_cell_text(cell) for cell in row] for row in sheet.iter_rows())


def _cell_text(cell: Any) -> str:
    """As the spreadsheet would show it, as far as that matters to a reader."""
    value = cell.value
    if isinstance(value, datetime) and "h" not in cell.number_format.lower():
        return value.date().isoformat()
    if isinstance(value, int | float) and cell.number_format.endswith("%"):
        return f"{100 * value:g}%"
    return "" if value is None else str(int(value) if isinstance(value, float) and value.is_integer() else value)
