from datetime import UTC, datetime
from pathlib import Path

import pytest

from attractor.files.dates import Date, Moment
from attractor.files.lists import Listed
from attractor.files.yamlfile import Form, read_form


class Example(Form):
    some_words: Listed[str] = ()
    date: Date | None = None
    moment: Moment | None = None


def read(text, encoding="utf-8"):
    Path("f.yaml").write_bytes(text.encode(encoding))
    return read_form(Path("f.yaml"), Example)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_values_stay_as_typed(encoding):
    assert read("Some Words: [no, 010, 1:30, é]\r\n\r\ndate:\r\n", encoding).some_words == ("no", "010", "1:30", "é")


@pytest.mark.parametrize(
    "spelling",
    [
        "2026-03-25 14:30",
        "25 March 2026 2:30 pm",
        "25/03/2026 14:30",
        "2026-03-25T16:30:00+02:00",
        "2026/03/25 (Wed) 14:30",
        "25.03.2026 (WEDNESDAY) 14:30",
    ],
)
def test_a_date_in_any_clear_spelling(spelling):
    assert read(f"moment: {spelling}").moment == datetime(2026, 3, 25, 14, 30, tzinfo=UTC)


def test_a_year_first_date_is_year_month_day():
    assert read("date: 2026/01/02").date == datetime(2026, 1, 2, tzinfo=UTC)


BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{i}: &a{i} [*a{i - 1}, *a{i - 1}]\n" for i in range(1, 60))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("date: 01/02/2026", "more than one day"),
        ("date: March 2026", "more than one day"),
        ("date: soon", "not a date"),
        ("moment: 2026-01-02", "needs a time of day"),
        ("dat: 2026-01-02", "unknown key 'dat'. Did you mean 'date'"),
        ("date: 2026-01-02\ndate: 2026-01-03", "line 2: 'date' is given twice"),
        ("some_words: a: b", "line 1.*quotation marks"),
        ("```yaml\ndate: 2026-01-02\n```", "Remove the ``` lines"),
        ("date:\xa02026-01-02\nmoment: x", "no-break space"),
        ("some_words:\n\t- a", "not tabs"),
        ("# nothing", "is empty"),
        ("- a", "keys with values"),
        pytest.param("[" * 100_000, "over the limit|nesting depth", id="nesting"),
        pytest.param(BOMB, "over the limit", id="aliases"),
    ],
)
def test_bad_input_names_its_cause(text, message):
    with pytest.raises(ValueError, match=message):
        read(text)
