"""A table for a paper."""

import re
from collections.abc import Sequence

from attractor.analysis.sheets import Sheet
from attractor.memory.wording import one_line

_COMMANDS = {"\\": "backslash", "~": "asciitilde", "^": "asciicircum", "<": "less", ">": "greater", "|": "bar"}
_ESCAPES = str.maketrans(
    {
        **{mark: f"\\{mark}" for mark in "&%$#_{}"},
        **{mark: f"\\text{name}{{}}" for mark, name in _COMMANDS.items()},
        # After the end of a row these would be read as its options, and the others form ligatures.
        **{mark: f"{{{mark}}}" for mark in "[]*`"},
    }
)


def _text(text: str) -> str:
    escaped = one_line(text).translate(_ESCAPES)
    return re.sub(r"-(?=-)", "-{}", re.sub(r"(?:^|(?<=[ }]))-(?=[\d ])", "$-$", escaped))


def latex_table(sheet: Sheet) -> str:
    def line(cells: Sequence[str]) -> str:
        return " & ".join(map(_text, cells)) + r" \\"

    caption = f"{sheet.title}{'' if sheet.title.endswith('?') else '.'} {sheet.note}"
    figures = [all(re.match(r"[\[+\-\d<]", row[i]) for row in sheet.rows) for i in range(len(sheet.header))]
    lines = [
        r"% Needs \usepackage{booktabs,adjustbox}",
        r"\begin{table}[htbp]",
        r"\centering",
        rf"\caption{{{_text(caption)}}}",
        r"\smallskip",
        r"\begin{adjustbox}{max width=\linewidth}",
        rf"\begin{{tabular}}{{{''.join('r' if numeric else 'l' for numeric in figures)}}}",
        r"\toprule",
        line(sheet.header),
        r"\midrule",
        *map(line, sheet.rows),
        r"\bottomrule",
        r"\end{tabular}",
        r"\end{adjustbox}",
        r"\end{table}",
    ]
    return "\n".join(lines) + "\n"
