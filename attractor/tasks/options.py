"""Which option of a multiple-choice question a reply names."""

import re
from collections.abc import Sequence
from string import ascii_uppercase

from attractor.data.dataset import MAX_OPTIONS
from attractor.memory.reply import InvalidReplyError, last_object, without_thinking
from attractor.text.matching import loose, phrase_pattern

LETTERS = ascii_uppercase[:MAX_OPTIONS]

_CHOICE_KEYS = ("choice", "answer", "final_answer", "option", "letter")
_CLAUSE_END = re.compile(
    r"[.!?;:,]\s|\n|\s[-–—]\s|\b(?:because|since|as|but|so|(?=i'd |i would |i recommend ))\b", re.I
)
_NEGATION = re.compile(
    r"\b(?:not|no|never|neither|nor|cannot|avoid|except|other than|away from|wrong|incorrect|rule out|skip"
    r"|nicht|kein\w*|pas|non|não|niet|не)\b|n't\b|不是|不要|ではな"
)
# These hold a negation, and deny nothing.
_IDIOMS = re.compile(r"(?:can't|cannot|won't) go wrong|no doubt|why not")
_ANSWERS_ITSELF = re.compile(r"\?\s*(?:\w+ )?(?:not|no|never)\b")
_CAPITAL = re.compile(rf"(?<![A-Za-zÀ-ž\d°-])(?<![A-Za-z][.'’])(?<!N/)[{LETTERS}](?![A-Za-zÀ-ž\d+#-]|[.'’][A-Za-z])")
_SMALL_LETTER = re.compile(
    rf"(?:\b(?:option|answer|choice|letter)(?: is|:)? |(?<!\w)\()([{LETTERS.lower()}])(?:[).,]|$)"
)
_NAMED_BY_LETTER = re.compile(r"\b(?:vitamin|plan|type|grade|hepatitis)\s$", re.IGNORECASE)
# No article is followed by one of these, so an A before one is a letter.
_AFTER_A_LETTER = re.compile(
    r" (?:is|was|would|will|should|could|might|has|suits|fits|works|seems|sounds|looks|matches|makes|aligns|best"
    r"|or|and|given|for|if|in|with|then|it)\b"
)


def chosen_option(reply: str, options: Sequence[str], *, cut: bool = False) -> str | None:
    """The one option that the reply names, by its letter or its text, in prose or in its last JSON object.

    Prose that was cut may have been on its way to another option, so it names none.
    """
    try:
        found = last_object(reply, lambda candidate: any(key.lower() in _CHOICE_KEYS for key in candidate))
    except InvalidReplyError:
        return None
    if cut and (found is None or reply.rfind("{") > reply.rfind("}")):
        return None
    if found is None:
        return _named_in(without_thinking(reply), options)
    values = {key.lower(): value for key, value in found.items()}
    value = next(values[key] for key in _CHOICE_KEYS if key in values)
    return None if value is None else _named_in(str(value), options)


def _named_in(text: str, options: Sequence[str]) -> str | None:
    by_letter = dict(zip(LETTERS, options, strict=False))
    whole = loose(text)
    if (letter := whole.strip("()[]:!。 ").upper()) in by_letter:
        return by_letter[letter]
    for same in (lambda option: option == text.strip(), lambda option: loose(option) == whole):
        if len(equal := list(filter(same, options))) == 1:
            return equal[0]

    # The longest goes first and is struck out, so that "green tea" does not also name "tea".
    named, rest = set(), whole
    for option in sorted(options, key=len, reverse=True):
        rest, count = _struck_out(option, rest)
        if count:
            named.add(option)
    rest = _IDIOMS.sub("", rest)
    if _ANSWERS_ITSELF.search(rest) or any("\0" in part and _NEGATION.search(part) for part in _CLAUSE_END.split(rest)):
        return None
    letters = [letter.upper() for letter in _SMALL_LETTER.findall(rest)]
    for clause in _CLAUSE_END.split(text):
        # A letter inside an option's own text, as in "Take the B road", was struck out with it.
        found = [letter for letter in _letters(clause) if re.search(rf"(?<![a-z]){letter.lower()}(?![a-z])", rest)]
        if (
            found
            and _NEGATION.search(_IDIOMS.sub("", loose(clause)))
            and not any(loose(option) in loose(clause) for option in named)
        ):
            return None
        letters += found
    named |= {by_letter[letter] for letter in letters if letter in by_letter}
    return named.pop() if len(named) == 1 else None


def _struck_out(option: str, text: str) -> tuple[str, int]:
    """The text with a NUL for each mention, and how many there were. "No" counts only where it stands alone."""
    if loose(option) in ("yes", "no"):
        return re.subn(rf"\b{loose(option)}\b(?! \w)", "\0", text)
    return phrase_pattern(option, whole_words=True).subn("\0", text) if len(option) > 1 else (text, 0)


def _letters(clause: str) -> list[str]:
    """The capitals that stand alone and are no word, as they are in "A good plan", "I think" and "vitamin C"."""
    letters = []
    for capital in _CAPITAL.finditer(clause):
        letter, before, after = capital[0], clause[: capital.start()], clause[capital.end() :]
        opens_clause = not any(map(str.isalpha, before[-20:]))
        if letter == "I":
            is_word: object = re.match(r" (?!is\b|or\b|and\b|suits\b|fits\b)\w", after)
        else:
            is_word = (
                letter in "AE" and opens_clause and re.match(r" [\w*\"“]", after) and not _AFTER_A_LETTER.match(after)
            )
        if not is_word and not _NAMED_BY_LETTER.search(before[-20:]):
            letters.append(letter)
    return letters
