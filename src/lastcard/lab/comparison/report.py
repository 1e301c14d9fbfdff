"""A comparison's figures for the terminal, and what they come to in words."""

from dataclasses import dataclass

from rich import box
from rich.console import Console
from rich.table import Table

from lastcard.lab.comparison.run import SKILLED, YARDSTICK
from lastcard.lab.figures import Figures, title_of
from lastcard.text.names import printable


@dataclass(frozen=True)
class Measure:
    title: str
    meaning: str
    # What to say when a variant lowers it, and when it raises it.
    findings: tuple[str, str]
    unit: str = "percentage points"
    scale: int = 100
    decimals: int = 1
    # How a value is written, round its number.
    form: str = "{:+,.1f}"

    def value(self, value: float) -> str:
        return self.form.format(self._rounded(value))

    def change(self, difference: float) -> str:
        rounded = self._rounded(difference)
        return f"{rounded:{'+' if rounded else ''},.{self.decimals}f}"

    def _rounded(self, value: float) -> float:
        # Adding zero turns -0.0 into 0.0.
        return round(self.scale * value, self.decimals) + 0.0


MEASURES = {
    "turns": Measure(
        "Turns",
        "in an average game",
        ("games take fewer turns", "games take more turns"),
        unit="turns",
        scale=1,
        form="{:,.1f}",
    ),
    "minutes": Measure(
        "Minutes",
        "that people would take over it",
        ("games take less time", "games take more time"),
        unit="minutes",
        scale=1,
        decimals=2,
        form="{:,.2f}",
    ),
    "starter": Measure(
        "Starter",
        "games in 100 won by whoever starts, beyond an even share",
        ("the starter does worse", "the starter does better"),
    ),
    "skill": Measure(
        "Skill",
        f"games in 100 won by {SKILLED} against {YARDSTICK}, beyond an even share",
        ("skill counts for less", "skill counts for more"),
    ),
    "comebacks": Measure(
        "Comebacks",
        "games won by someone who was behind halfway through",
        ("comebacks are rarer", "comebacks are more common"),
        form="{:.1f}%",
    ),
}


def print_report(figures: Figures) -> None:
    console = Console(markup=False, emoji=False, highlight=False)
    console.print(title_of(figures), style="bold")
    if not figures["games"]:
        return
    console.print(f"Played by {printable(', '.join(figures['bots']))}")
    for variant in figures["variants"]:
        console.print(f"\n{printable(variant['name'])}", style="bold")
        console.print(_table(figures["plain"], variant))
        for sentence in findings(variant):
            console.print(sentence)
    key = Table.grid(padding=(0, 2))
    for measure in MEASURES.values():
        key.add_row(measure.title, measure.meaning)
    console.print()
    console.print(key, style="dim")
    console.print("A difference too small to be seen may show with more --games.", style="dim")


def findings(variant: Figures) -> list[str]:
    found: dict[str | None, list[str]] = {"clear": [], "weak": [], "none": [], None: []}
    for key, measure in MEASURES.items():
        evidence, is_higher = variant[key]["evidence"], variant[key]["difference"] > 0
        subject = "the starter's advantage" if key == "starter" else key
        is_finding = evidence in ("clear", "weak")
        found[evidence].append(measure.findings[is_higher] if is_finding else subject)
    if len(found["none"]) == len(MEASURES):
        return ["There is no difference to be seen."]
    sentences = {
        "clear": "Clearly, {}.",
        "weak": "Perhaps {}, but among so many figures that may be chance.",
        "none": "There is no difference to be seen in {}.",
        None: "With another number of players or teams, {} can't be compared.",
    }
    return [
        sentences[evidence].format(_listed(items, "or" if evidence == "none" else "and"))
        for evidence, items in found.items()
        if items
    ]


def _table(plain: Figures, variant: Figures) -> Table:
    table = Table("", box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False)
    for heading in ("Plain", "Variant", "Difference", "95% interval"):
        table.add_column(heading, justify="right")
    for key, measure in MEASURES.items():
        found = variant[key]
        interval = " to ".join(map(measure.change, found["interval"]))
        change = measure.change(found["difference"]), interval
        table.add_row(
            measure.title,
            measure.value(plain[key]["value"]),
            measure.value(found["value"]),
            *(change if found["evidence"] else ("-", "-")),
            style="bold" if found["evidence"] == "clear" else None,
        )
    return table


def _listed(items: list[str], conjunction: str) -> str:
    *others, last = items
    return f"{', '.join(others)} {conjunction} {last}" if others else last
