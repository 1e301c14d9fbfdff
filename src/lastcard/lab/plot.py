"""Figures as a plot. Matplotlib is an extra, so import this only when a plot is asked for."""

from io import BytesIO
from pathlib import Path
from textwrap import fill
from typing import Any

from matplotlib.axes import Axes
from matplotlib.backend_bases import FigureCanvasBase
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter

from lastcard.engine.errors import SetupError
from lastcard.lab.checksums import BLANK_CHECKSUM, check_replaceable, write_with_checksum
from lastcard.lab.comparison.report import MEASURES, Measure
from lastcard.lab.figures import Figures, title_of
from lastcard.lab.league.ratings import ANCHOR_RATING
from lastcard.lab.league.report_parts import MOSTLY_FORFEITED, ranked
from lastcard.lab.league.standings import mostly_forfeited
from lastcard.text.names import printable

_BLUE, _GREY, _INK = "#3572b0", "#a9b1ba", "#222222"
_PAPER = {"facecolor": "white", "edgecolor": "none", "pad": 1}
_BINS = 40
_LABEL_WIDTH = 32


def check_plot_path(path: Path) -> None:
    """Refuse a file that can't be written before the games are played, not after."""
    # PGF needs a TeX installation.
    kinds = sorted(set(FigureCanvasBase.get_supported_filetypes()) - {"pgf"})
    if path.suffix.lower().removeprefix(".") not in kinds:
        raise SetupError(f"a plot's name must end in one of .{', .'.join(kinds)}")
    if path.is_dir() or not path.parent.is_dir():
        raise SetupError(f"a plot can't be written to {path}")
    check_replaceable(path)


def save_plot(figures: Figures, round_turns: dict[int, int], path: Path) -> None:
    panels = 2 if figures["launcher"] is None else 3
    figure = _titled(figures, 4.4 * panels, 3.8)
    axes = figure.subplots(1, panels)
    _wins(axes[0], figures)
    _round_lengths(axes[1], figures, round_turns)
    if figures["launcher"] is not None:
        _launches(axes[2], figures["launcher"])
    _save(figure, path)


def save_ratings_plot(figures: Figures, path: Path) -> None:
    """A league's ratings, best first."""
    bots = [bot for bot in ranked(figures) if bot["rating"] is not None]
    figure = _titled(figures, 7, 1.4 + 0.3 * len(bots))
    panel = figure.subplots()
    reach = [[abs(bot["interval"][end] - bot["rating"]) for bot in bots] for end in (0, 1)]
    ratings = [bot["rating"] for bot in bots]
    panel.errorbar(ratings, range(len(bots)), xerr=reach, fmt="o", color=_BLUE, capsize=3)
    panel.set_yticks(range(len(bots)), [bot["name"] for bot in bots], parse_math=False)
    panel.set(xlabel="Ratings, with 95% intervals", ylim=(len(bots) - 0.5, -0.5))
    for yardstick in figures["yardsticks"]:
        if yardstick["rating"] is not None:
            panel.axvline(yardstick["rating"], color=_GREY, linestyle=":", zorder=0)
            where = panel.get_xaxis_transform()
            panel.text(yardstick["rating"], 1.01, yardstick["name"], transform=where, ha="center")
    # One that lies far below would squash the rest, so it may fall off the edge, and says why.
    sound = [bot for bot in bots if not mostly_forfeited(bot["forfeits"], bot["games"])] or bots
    panel.set_xlim(left=min(ANCHOR_RATING, *(bot["interval"][0] for bot in sound)) - 20)
    for row, bot in enumerate(bots):
        if bot not in sound:
            where = panel.get_yaxis_transform()
            panel.text(0.01, row, MOSTLY_FORFEITED, transform=where, va="center", bbox=_PAPER)
    _save(figure, path)


def save_comparison_plot(figures: Figures, path: Path) -> None:
    """A panel for each measure, with a row for each variant."""
    variants = figures["variants"]
    figure = _titled(figures, 14, 2.1 + 0.5 * len(variants))
    figure.supxlabel(
        "Differences from the plain game, with 95% intervals. Blue ones are clear.", size="medium"
    )
    axes = figure.subplots(1, len(MEASURES), sharey=True)
    for panel, (key, measure) in zip(axes, MEASURES.items(), strict=True):
        for row, variant in enumerate(variants):
            _difference(panel, row, measure, variant[key])
        plain = measure.value(figures["plain"][key]["value"])
        panel.set(title=f"{measure.title}\nplain: {plain}", xlabel=measure.unit)
        panel.axvline(0, color=_INK, linestyle=":", linewidth=1, zorder=0)
        reach = 1.2 * max(abs(end) for end in panel.get_xlim())
        panel.set(xlim=(-reach, reach), ylim=(len(variants) - 0.6, -0.7))
    names = [fill(printable(variant["name"]), _LABEL_WIDTH, max_lines=3) for variant in variants]
    axes[0].set_yticks(range(len(variants)), names, parse_math=False)
    _save(figure, path)


def _difference(panel: Axes, row: int, measure: Measure, found: Figures) -> None:
    if found["evidence"] is None:
        panel.text(0, row, "can't be compared", ha="center", va="center", bbox=_PAPER)
        return
    middle, *ends = (measure.scale * each for each in (found["difference"], *found["interval"]))
    color = _BLUE if found["evidence"] == "clear" else _GREY
    reach = [[abs(end - middle)] for end in ends]
    panel.errorbar(middle, row, xerr=reach, fmt="o", color=color, capsize=3)
    label = measure.change(found["difference"])
    panel.annotate(
        label, (middle, row), (0, 7), textcoords="offset points", ha="center", bbox=_PAPER
    )


def _titled(figures: Figures, width: float, height: float) -> Figure:
    figure = Figure(figsize=(width, height), dpi=130, layout="constrained")
    figure.suptitle(title_of(figures), fontweight="bold", wrap=True)
    return figure


def _save(figure: Figure, path: Path) -> None:
    for panel in figure.axes:
        panel.spines[["top", "right"]].set_visible(False)
    # The checksum can't be filled in once it is compressed, so that is left until it has been.
    kind, drawn = path.suffix[1:].lower().replace("svgz", "svg"), BytesIO()
    figure.savefig(drawn, format=kind, **_checksum_metadata(kind))
    write_with_checksum(path, drawn.getvalue())


def _checksum_metadata(kind: str) -> dict[str, Any]:
    """Raw pixels have no place for one."""
    if kind in ("png", "svg", "pdf", "ps", "eps"):
        return {"metadata": {"Creator": BLANK_CHECKSUM}}
    if kind in ("jpg", "jpeg", "gif"):
        return {"pil_kwargs": {"comment": BLANK_CHECKSUM}}
    if kind in ("tif", "tiff"):
        return {"pil_kwargs": {"software": BLANK_CHECKSUM}}
    if kind in ("webp", "avif"):
        xmp = f'<x:xmpmeta xmlns:x="adobe:ns:meta/" x:xmptk="{BLANK_CHECKSUM}"/>'
        return {"pil_kwargs": {"xmp": xmp.encode()}}
    return {}


def _wins(panel: Axes, figures: Figures) -> None:
    rows = [*figures["bots"], {"name": "whoever starts", **figures["starter"]}]
    rates = [row["rate"] for row in rows]
    reach = [[abs(row["interval"][end] - row["rate"]) for row in rows] for end in (0, 1)]
    colors = [*[_BLUE] * len(figures["bots"]), _GREY]
    bars = panel.barh(range(len(rows)), rates, xerr=reach, color=colors, ecolor=_INK, capsize=3)
    panel.bar_label(bars, [f"{rate:.1%}" for rate in rates], padding=4, bbox=_PAPER)
    panel.set_yticks(range(len(rows)), [row["name"] for row in rows], parse_math=False)
    panel.axvline(figures["starter"]["even"], color=_INK, linestyle=":", linewidth=1, zorder=0)
    panel.invert_yaxis()
    panel.margins(x=0.2)
    panel.xaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    panel.set(title="Wins, with 95% intervals", xlabel="dotted: an even share")


def _round_lengths(panel: Axes, figures: Figures, lengths: dict[int, int]) -> None:
    # The longest rounds would squash all the rest into one bar.
    most = figures["turns"]["p99"]
    width = most // _BINS + 1
    shares = [count / figures["rounds"]["count"] for count in lengths.values()]
    panel.hist(list(lengths), range(0, most + width + 1, width), weights=shares, color=_BLUE)
    panel.yaxis.set_major_formatter(PercentFormatter(1))
    panel.set(title="Round lengths", xlabel="turns, up to the 99th percentile")


def _launches(panel: Axes, launcher: Figures) -> None:
    shares = [count / launcher["presses"] for count in launcher["sizes"]]
    panel.bar(range(len(shares)), shares, color=[_GREY, *[_BLUE] * (len(shares) - 1)])
    panel.xaxis.set_major_locator(MaxNLocator(integer=True))
    panel.yaxis.set_major_formatter(PercentFormatter(1))
    panel.set(title="Launcher presses", xlabel="cards fired")
