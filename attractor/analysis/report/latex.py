"""A table for a paper."""

import math
import re
from collections.abc import Sequence

from attractor.analysis.sheets import Sheet
from attractor.memory.wording import one_line

_ROWS_A_PAGE = 30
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


def _line(cells: Sequence[str]) -> str:
    return " & ".join(map(_text, cells)) + r" \\"


def _float(caption: str, label: str, header: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    figures = [all(re.match(r"[\[+\-\d<]", row[i]) for row in rows) for i in range(len(header))]
    lines = [
        r"\begin{table}[htbp]",
        r"\centering",
        rf"\caption{{{_text(caption)}}}",
        rf"\label{{tab:{label}}}",
        r"\smallskip",
        r"\begin{adjustbox}{max width=\linewidth}",
        rf"\begin{{tabular}}{{{''.join('r' if numeric else 'l' for numeric in figures)}}}",
        r"\toprule",
        _line(header),
        r"\midrule",
        *map(_line, rows),
        r"\bottomrule",
        r"\end{tabular}",
        r"\end{adjustbox}",
        r"\end{table}",
    ]
    return "\n".join(lines) + "\n"


def latex_figure(name: str, caption: str) -> str:
    lines = [r"\begin{figure}[htbp]", r"\centering", rf"\includegraphics[width=\linewidth]{{{name}.pdf}}"]
    lines += [rf"\caption{{{_text(caption)}}}", rf"\label{{fig:{name}}}", r"\end{figure}"]
    return "% Needs \\usepackage{graphicx}\n" + "\n".join(lines) + "\n"


def latex_table(sheet: Sheet, name: str) -> str:
    """A long table comes in even parts, because LaTeX lets a float's last rows fall off the page."""
    caption = f"{sheet.title}{'' if sheet.title.endswith('?') else '.'} {sheet.note}"
    count = len(sheet.rows)
    parts = max(1, math.ceil(count / _ROWS_A_PAGE))
    floats = (
        _float(
            f"{caption} Part {i + 1} of {parts}." if parts > 1 else caption,
            f"{name}-part-{i + 1}" if i else name,
            sheet.header,
            sheet.rows[i * count // parts : (i + 1) * count // parts],
        )
        for i in range(parts)
    )
    return "% Needs \\usepackage{booktabs,adjustbox}\n" + "".join(floats)
