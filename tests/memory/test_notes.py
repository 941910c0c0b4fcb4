from datetime import UTC, datetime, timedelta

import pytest

import attractor
from attractor.memory.notes import Revision, file_notes, is_quoted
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


@pytest.mark.parametrize(("day", "left"), [(6, ["spaces"]), (4, ["tabs"])])
def test_the_later_note_stays_whichever_is_read_first(day, left):
    old = note("tabs", 5)
    state = file_notes(
        file_notes(STATE, [old]), [note("spaces", day)], (), [Revision(note=1, other=old.id, is_repeat=False)]
    )
    assert [n.text for n in state.notes] == left


def test_a_repeated_note_is_kept_once_with_its_basin_and_latest_date():
    state = file_notes(file_notes(STATE, [note("Tabs.")], [Filing(note=1, basin="a")]), [note("tabs", 3)])
    assert [(n.basin, n.conversation, n.repeats) for n in state.notes] == [("a", "c3", 1)]


def test_a_repeat_in_other_words_strengthens_a_note_and_a_change_starts_afresh():
    state = file_notes(STATE, [note("tabs")])
    for text, day, is_repeat, count in [("hard tabs", 1, True, 1), ("real tabs", 1, True, 1), ("spaces", 2, False, 0)]:
        revision = Revision(note=1, other=state.notes[0].id, is_repeat=is_repeat)
        state = file_notes(state, [note(text, day)], (), [revision])
        assert [(n.text, n.repeats) for n in state.notes] == [(text, count)]


@pytest.mark.parametrize("basin", ["a", None])
def test_no_note_is_lost_by_age_and_a_full_memory_refuses_more(basin, monkeypatch):
    notes = [note(f"habit {day}", day) for day in range(300)]
    state = file_notes(STATE, notes, [Filing(note=n + 1, basin=basin) for n in range(len(notes))])
    assert [n.text for n in state.notes] == [n.text for n in notes]
    monkeypatch.setattr("attractor.memory.notes.MAX_NOTES", 300)
    with pytest.raises(ValueError, match="at most 300 notes"):
        file_notes(state, [note("one more")])
