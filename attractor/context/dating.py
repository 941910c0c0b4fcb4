"""Which notes mean something else as time passes, and so carry their date into a block."""

import re

from attractor.memory.state import Note
from attractor.text.language import is_english

_COUNT = (
    r"(?:\d+|an?|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen|(?:a[ ])?few|a[ ]couple[ ]of"
    r"|(?:twen|thir|for|fif|six|seven|eigh|nine)ty(?:-\w+)?)"
)
_SPAN = r"(?:days?|weeks?|fortnight|months?|years?)"
_MONTH = r"(?:january|february|march|april|(?-i:May)|june|july|august|september|october|november|december)"
_SEASON = r"(?:spring|summer|autumn|fall|winter|christmas|easter)"
_DAY = r"(?:mon|tues|wednes|thurs|fri|satur|sun)day"
_BOUND_TO_A_TIME = re.compile(
    rf"""\b(?:
        today|tonight|tomorrow|yesterday|soon|shortly|upcoming|recently|lately|currently|ago|now|nowadays|temporar\w+
        | at\ (?:the\ moment|present) | these\ days | for\ the\ time\ being | any\ day
        | (?:next|last|this|coming|past|end\ of\ the)\ (?:{_COUNT}\ )?
          (?:{_SPAN}|weekend|term|semester|quarter|season|{_MONTH}|{_SEASON}|{_DAY})
        | (?:in|for|another|within)\ {_COUNT}\ (?:more\ )?{_SPAN}
        | (?:in|on|by|from|since|until|till|after|before)\ (?:the\ )?(?:\d+\w*\ (?:of\ )?)?(?:{_MONTH}|{_SEASON}|{_DAY})
        | {_COUNT}[ -]{_SPAN}[ -](?:old|pregnant|sober|in|into|away)
        | (?:am|['’]m|is|are|turn(?:s|ed)?|aged)\ (?:only\ |nearly\ )?(?!an?\b|one\b){_COUNT}(?=\s*(?:[,.;]|and\b|$))
        | (?:am|['’]m|['’]re|(?:we|user)\ (?:are|is)|^is)\ (?:still\ |finally\ )?(?:\w{{2,}}ing|about\ to|due|pregnant)
        | (?:just|newly)\ (?:\w+ed|got|had|bought|began|left|quit|lost|broke) | (?:is|are)\ due | plans?\ to
    )\b""",
    re.IGNORECASE | re.VERBOSE,
)


def needs_date(note: Note) -> bool:
    """In another language every note does, as its words of time are not known. A ready memory has no date."""
    said = f"{note.text} {note.quote}"
    return bool(note.conversation) and (not is_english(said) or bool(_BOUND_TO_A_TIME.search(said)))
