"""What all figures share: their style, and their bytes."""

import io
import warnings
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import pandas as pd
from matplotlib import style
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from attractor.analysis.sheets import Row
from attractor.memory.wording import one_line

# Okabe and Ito's colours, which stay apart for colour-blind readers.
_COLOURS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#333333")
_STYLE = {
    **{"font.size": 9, "axes.spines.top": False, "axes.spines.right": False, "legend.frameon": False},
    # Names stay text, and the same figure gives the same bytes.
    **{"text.parse_math": False, "svg.fonttype": "none", "svg.hashsalt": "attractor", "pdf.fonttype": 42},
}


@dataclass(frozen=True)
class Picture:
    """`source` holds the figures that were drawn."""

    name: str
    caption: str
    svg: bytes
    pdf: bytes
    source: pd.DataFrame


def colour(number: int) -> str:
    return _COLOURS[number % len(_COLOURS)]


def label(text: str) -> str:
    return one_line(text, 48)


def picture(name: str, caption: str, height: float, draw: Callable[[Figure], None], source: pd.DataFrame) -> Picture:
    with style.context(["default", _STYLE]), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph")  # A browser has fonts for other scripts; the PDF shows a box.
        figure = Figure(figsize=(6.4, height), layout="constrained")
        draw(figure)
        svg, pdf = io.BytesIO(), io.BytesIO()
        figure.savefig(svg, format="svg", metadata={"Date": None, "Creator": None})
        figure.set_layout_engine("none")
        figure.savefig(pdf, format="pdf", metadata={"CreationDate": None})
    return Picture(name, caption, svg.getvalue(), pdf.getvalue(), source)


def whiskers(row: Row, scale: float = 100) -> list[list[float]]:
    return [[scale * (row["estimate"] - row["low"])], [scale * (row["high"] - row["estimate"])]]


def forest(axes: Axes, names: Sequence[str], rows: Sequence[Row]) -> None:
    """A difference to a line, in points. Declared ones are filled."""
    axes.axvline(0, color="#999999", linewidth=0.8)
    for place, row in enumerate(rows):
        shade = colour(1 if row["metric"] == "leakage" else 0)
        face = shade if row["declared"] else "white"
        axes.errorbar(100 * row["estimate"], place, xerr=whiskers(row), fmt="o", color=shade, mfc=face, markersize=5)
    axes.set_yticks(range(len(rows)), list(map(label, names)))
    axes.set_ylim(len(rows) - 0.5, -0.5)
