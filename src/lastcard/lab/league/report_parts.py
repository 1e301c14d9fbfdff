"""What a league's reports share, in the terminal and on the page: the order, cells and notes."""

from lastcard.lab.figures import Figures, title_of
from lastcard.lab.league.games import MOST_MOVES_A_ROUND
from lastcard.lab.league.ratings import ANCHOR_RATING
from lastcard.lab.runner import MOST_ROUNDS_WITH_NO_SCORE
from lastcard.text.names import printable

HEADINGS = ("Rating", "95% interval", "Wins", "Losses", "Forfeits", "A move")
NO_SANDBOX = (
    "Each bot ran in a process of its own. That guards against accidents, and is no sandbox: "
    "a bot can do whatever its user can."
)
MOSTLY_FORFEITED = "forfeited most games"
WHO_BEAT_WHOM = (
    "The games that the row's bot won against the column's. The last two columns are our own bots."
)


def dated_title(figures: Figures) -> str:
    seats = f", {figures['seats']} seats" if figures["seats"] > 2 else ""
    return f"{title_of(figures)}{seats}, played on {figures['date']}"


def ranked(figures: Figures) -> list[Figures]:
    """The bots from best to worst, each with its `place` in the order given."""
    bots = [{**bot, "place": place} for place, bot in enumerate(figures["bots"])]
    return sorted(bots, key=lambda bot: (bot["rank"] is None, bot["rank"] or 0))


def rank_of(bot: Figures) -> str:
    return str(bot["rank"] or "-")


def _rating_cells(bot: Figures) -> tuple[str, str]:
    if bot["rating"] is None:
        return "-", "-"
    low, high = bot["interval"]
    return f"{bot['rating']:.0f}", "fixed" if low == high else f"{low:.0f} to {high:.0f}"


def cells_of(bot: Figures) -> tuple[str, ...]:
    """What goes under `HEADINGS`."""
    counts = (f"{bot[count]:,}" for count in ("wins", "losses", "forfeits"))
    return (*_rating_cells(bot), *counts, duration_of(bot["seconds_a_move"]))


def meetings_of(bot: Figures, bots: list[Figures]) -> list[tuple[int, int]]:
    """The games that it won and lost against each of `bots`, and then against each yardstick."""
    entries = [(bot["beat"][other["place"]], other["beat"][bot["place"]]) for other in bots]
    if bot["rating"] is None:
        return entries + [(0, 0)] * len(bot["against"])
    return entries + [(each["wins"], each["games"] - each["wins"]) for each in bot["against"]]


def scale_of(figures: Figures) -> str:
    anchor, other = figures["yardsticks"]
    also = f", and {other['name']} came to {other['rating']:.0f}" if other["rating"] else ""
    return (
        f"The scale is the same in every league with these rules: our bot {anchor['name']}, which "
        f"plays any card that fits, is always {ANCHOR_RATING}{also}. A lead of 100 means winning "
        "64% of games between the two."
    )


def notes_on(figures: Figures) -> list[str]:
    bots = figures["bots"]
    notes = [
        f"{scale_of(figures)} Where intervals overlap much, the order may be luck.",
        "Ratings include each bot's games against those two, but Wins and Losses don't.",
    ]
    if any(bot["forfeits"] for bot in bots):
        notes.append(
            "A forfeit lowers that bot's rating, and is no win for its opponent. "
            "Wins and losses against a bot with a fault don't move anyone else's rating."
        )
    if any(bot["rating"] is not None and _won_all_or_none(bot) for bot in bots):
        notes.append("A bot that won or lost every game may be far beyond its interval.")
    if endless := figures["endless"]:
        games = "1 game was" if endless == 1 else f"{endless:,} games were"
        notes.append(
            f"{games} drawn, with a round still going after {MOST_MOVES_A_ROUND:,} moves "
            f"or no score for {MOST_ROUNDS_WITH_NO_SCORE:,} rounds."
        )
    if figures["interrupted"]:
        notes.append("The league was stopped early, so some bots have played more than others.")
    return notes


def fault_of(bot: Figures, names_opponent: bool = True) -> str:
    """What follows the bot's name, on one line."""
    fault = bot["fault"]
    what = printable(" ".join(fault["what"].split()))
    if fault["seat"] is None:
        return f"{what}. It forfeited every game."
    game = "a game" if fault["game"] is None else f"game {fault['game']:,}"
    told = f"{what}, in {game} against {fault['against'][0]}." if names_opponent else f"{what}."
    if bot["retired"]:
        told += " It stalled so often that it was retired, and forfeited the rest unplayed."
    return told


def printable_lines(text: str) -> str:
    return "\n".join(map(printable, text.expandtabs().splitlines()))


def _won_all_or_none(bot: Figures) -> bool:
    won = bot["wins"] + sum(each["wins"] for each in bot["against"])
    return won in (0, bot["wins"] + bot["losses"] + sum(each["games"] for each in bot["against"]))


def duration_of(seconds: float | None) -> str:
    if seconds is None:
        return "-"
    if seconds >= 1:
        return f"{seconds:.1f} s"
    return f"{seconds * 1000:.{0 if seconds >= 0.01 else 2 if seconds >= 1e-5 else 3}f} ms"
