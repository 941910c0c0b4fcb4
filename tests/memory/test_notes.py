from datetime import UTC, datetime, timedelta

import pytest

import attractor
from attractor.memory.notes import MAX_NOTES_PER_BASIN, file_notes, is_quoted
from attractor.memory.state import Note
from attractor.memory.update import Filing

STATE = attractor.seed([{"label": "A"}])


def note(text, day=0):
    return Note(text=text, quote=text, conversation=f"c{day}", date=datetime(2026, 1, 1, tzinfo=UTC) + timedelta(day))


@pytest.mark.parametrize(
    ("quote", "found"),
    [("i don't  use TABS.", True), ("<b>", True), ("&lt;b>", True), ("I use tabs", False), ("", False), (",", False)],
)
def test_a_quote_must_be_the_users_words(quote, found):
    assert is_quoted(quote, ["No, I don’t use tabs or <b>"]) is found


def test_a_note_that_fits_no_basin_is_kept_unfiled():
    filings = [Filing(note=1, basin="a"), Filing(note=2, basin="nowhere")]
    assert [n.basin for n in file_notes(STATE, [note("x"), note("y"), note("z")], filings).notes] == ["a", None, None]


@pytest.mark.parametrize(("day", "left"), [(6, ["spaces"]), (4, ["spaces", "tabs"])])
def test_only_a_later_note_supersedes(day, left):
    old = note("tabs", 5)
    state = file_notes(file_notes(STATE, [old]), [note("spaces", day)], [Filing(note=1, replaces=old.id)])
    assert [n.text for n in state.notes] == left


def test_a_repeated_note_is_kept_once_with_its_basin_and_latest_date():
    state = file_notes(file_notes(STATE, [note("Tabs.")], [Filing(note=1, basin="a")]), [note("tabs", 3)])
    assert [(n.basin, n.conversation) for n in state.notes] == [("a", "c3")]


def test_a_full_basin_loses_its_oldest_note():
    notes = [note(f"habit {day}", day) for day in range(MAX_NOTES_PER_BASIN + 1)]
    state = file_notes(STATE, notes, [Filing(note=n + 1, basin="a") for n in range(len(notes))])
    assert [n.text for n in state.notes] == [n.text for n in notes[1:]]
