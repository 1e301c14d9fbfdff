"""A league as web pages: one of everything for the teacher, and one for each bot's author."""

from base64 import b64encode
from itertools import starmap
from xml.etree.ElementTree import Element

from lastcard.lab.figures import Figures, written
from lastcard.lab.league import report_parts
from lastcard.lab.league.html_page import document, note, tag, wide
from lastcard.lab.league.standings import Standing, Standings, mostly_forfeited
from lastcard.userbots.log import file_stems

_MANY_BOTS = 16
# In characters: for a page's logs together, and as much again for its records.
ROOM = 500_000


def page_of(figures: Figures, standings: Standings) -> str:
    bots, title = report_parts.ranked(figures), report_parts.dated_title(figures)
    main = tag("main", tag("h1", "League"), note(title))
    if figures["games"]:
        main.append(_standings_table(bots, figures["yardsticks"]))
        main.extend([note(text) for text in report_parts.notes_on(figures)])
        main.extend([tag("h2", "Who beat whom"), note(report_parts.WHO_BEAT_WHOM)])
        main.append(wide("Who beat whom", _who_beat_whom(bots, figures["yardsticks"])))
    if faulty := [bot for bot in bots if bot["fault"]]:
        main.append(tag("h2", "First faults"))
        for bot in faulty:
            main.extend([tag("h3", _name_of(bot)), tag("p", f"It {report_parts.fault_of(bot)}")])
            main.extend(_fault_details(bot, standings.bots[bot["place"]], ROOM // len(faulty)))
    if talkers := [bot for bot in bots if standings.bots[bot["place"]].log.size]:
        main.append(tag("h2", "What they printed"))
        for bot in talkers:
            log = _printed_by(standings.bots[bot["place"]], ROOM // len(talkers))
            main.append(tag("details", tag("summary", _name_of(bot)), log))
    return document(f"League: {title}", main)


def own_page_of(bot: Figures, standing: Standing, figures: Figures) -> str:
    """It tells of no other entry, so it can be handed to the bot's author."""
    title = report_parts.dated_title(figures)
    main = tag("main", tag("h1", _name_of(bot)), note(title), tag("p", _verdict(bot, figures)))
    if bot["rating"] is not None:
        main.append(_standings_table([bot], figures["yardsticks"]))
        main.append(note(report_parts.scale_of(figures)))
    if bot["fault"]:
        main.append(tag("h2", "Its first fault"))
        main.append(tag("p", f"It {report_parts.fault_of(bot, names_opponent=False)}"))
        main.extend(_fault_details(bot, standing, ROOM))
    if standing.log.size:
        log = tag("details", tag("summary", "Its log"), _printed_by(standing, ROOM))
        main.extend([tag("h2", "What it printed"), log])
    command = tag("code", _check_command(figures))
    main.extend([tag("h2", "Before the next league"), tag("p", "Try your file with ", command)])
    return document(f"{bot['name']}: {title}", main)


def _verdict(bot: Figures, figures: Figures) -> str:
    if bot["rating"] is None:
        why = "it had a fault and won no game" if bot["fault"] else "the league was stopped early"
        return f"It has no rating, because {why}."
    ours = (
        f"{each['wins']:,} of {each['games']:,} against {each['name']}" for each in bot["against"]
    )
    return (
        f"It is rated {bot['rating']:.0f}, which is rank {bot['rank']} of {len(figures['bots'])}. "
        f"Of its games with our own bots, it won {' and '.join(ours)}."
    )


def _check_command(figures: Figures) -> str:
    """With the league's own rules, since a bot may go wrong only under those."""
    words = ["lastcard check FILE --game", figures["game"]]
    for name, value in figures["options"].items():
        is_rule = value is True
        words += ["--rule", name] if is_rule else [f"--{name.replace('_', '-')}", written(value)]
    if figures["seats"] > 2:
        words += ["--seats", str(figures["seats"])]
    return " ".join(words)


def _who_beat_whom(bots: list[Figures], yardsticks: list[Figures]) -> Element:
    names = (tag("th", _name_of(bot), scope="col") for bot in bots + yardsticks)
    head = tag("tr", tag("td"), *names)
    rows = (
        tag("tr", _row_heading(bot), *starmap(_meeting, report_parts.meetings_of(bot, bots)))
        for bot in bots
    )
    kind = "pairs many" if len(bots) > _MANY_BOTS else "pairs"
    return tag("table", tag("thead", head), tag("tbody", *rows), class_=kind)


def _meeting(won: int, lost: int) -> Element:
    if not won + lost:
        return tag("td", "-")
    lead = (won - lost) / (won + lost)
    color = f"rgb(var(--{'ahead' if lead > 0 else 'behind'}) / {abs(lead) ** 0.7 / 2:.2f})"
    return tag("td", f"{won:,}", style=f"background: {color}", title=f"won {won}, lost {lost}")


def _name_of(bot: Figures) -> Element:
    return tag("bdi", bot["name"])


def _row_heading(bot: Figures) -> Element:
    return tag("th", _name_of(bot), scope="row", class_="name")


def _standings_table(bots: list[Figures], yardsticks: list[Figures]) -> Element:
    chart = _Chart(bots, yardsticks)
    rating, *rest = (tag("th", heading, scope="col") for heading in report_parts.HEADINGS)
    first = tag("th", "Rank", scope="col"), tag("th", "Bot", scope="col", class_="name")
    head = tag("tr", *first, rating, chart.heading(), *rest)
    body = tag("tbody")
    for bot in bots:
        rating, *rest = (tag("td", cell) for cell in report_parts.cells_of(bot))
        rank = tag("td", report_parts.rank_of(bot))
        body.append(tag("tr", rank, _row_heading(bot), rating, chart.cell(bot), *rest))
    return wide("Ratings", tag("table", tag("thead", head), body, class_="standings"))


class _Chart:
    """A column of intervals, with a line down it at each yardstick."""

    def __init__(self, bots: list[Figures], yardsticks: list[Figures]) -> None:
        # Bots that forfeited most of their games lie far below, and would squash all the others.
        self._shown = [bot for bot in bots if bot["rating"] is not None and not _is_far_below(bot)]
        rated = (each for each in yardsticks if each["rating"] is not None)
        self._marks = sorted((each["rating"], each["name"]) for each in rated)
        ends = [end for bot in self._shown for end in bot["interval"]]
        # With room for the yardsticks' names, which stand outside their lines.
        ends += [rating for rating, _ in self._marks]
        room = max(40, (max(ends, default=0) - min(ends, default=0)) * 0.4)
        ends += [rating + margin for rating, _ in self._marks for margin in (-room, room)]
        self._least = min(ends, default=0)
        self._width = max(ends, default=1) - self._least

    def heading(self) -> Element:
        marks = (
            tag("span", name, class_="mark" if place else "mark first", style=self._at(rating))
            for place, (rating, name) in enumerate(self._marks)
        )
        return tag("td", tag("div", *marks, aria_hidden="true"), class_="chart note")

    def cell(self, bot: Figures) -> Element:
        if bot not in self._shown:
            why = report_parts.MOSTLY_FORFEITED if _is_far_below(bot) else ""
            return tag("td", why, class_="chart note name")
        low, high = bot["interval"]
        span = f"{self._at(low)}; width: {(high - low) / self._width:.1%}"
        marks = (
            *(tag("span", class_="mark", style=self._at(rating)) for rating, _ in self._marks),
            tag("span", class_="span", style=span),
            tag("span", class_="dot", style=self._at(bot["rating"])),
        )
        return tag("td", tag("div", *marks), class_="chart")

    def _at(self, rating: float) -> str:
        return f"left: {(rating - self._least) / self._width:.1%}"


def _is_far_below(bot: Figures) -> bool:
    return mostly_forfeited(bot["forfeits"], bot["games"])


def _fault_details(bot: Figures, standing: Standing, room: int) -> list[Element]:
    """Where it was, how to mend it, and the record if that has no more than `room` characters."""
    fault, parts = bot["fault"], []
    if fault["trace"]:
        parts.append(tag("pre", report_parts.printable_lines(fault["trace"])))
    if fault["mend"]:
        parts.append(
            tag("p", tag("b", "To mend it: "), report_parts.printable_lines(fault["mend"]))
        )
    if fault["position"]:
        parts += [note("What it was shown:"), tag("pre", fault["position"])]
    if standing.first_incident and (record := standing.first_incident.record):
        file = f"{file_stems([bot['name']])[0]}-fault.jsonl"
        if len(record) > room:
            return [
                *parts,
                note(f"The game is too long for this page. It is in the logs, as {file}"),
            ]
        data = b64encode(record.encode(errors="replace")).decode()
        link = tag("a", file, href=f"data:application/jsonl;base64,{data}", download=file)
        parts.append(tag("p", "The game up to then, for lastcard replay: ", link, class_="note"))
    return parts


def _printed_by(standing: Standing, room: int) -> Element:
    """The start and the end of its log, in `room` characters."""
    text = standing.log.text()
    if len(text) > room:
        text = f"{text[: room // 2]}\n[more is in its log]\n{text[-room // 2 :]}"
    return tag("pre", text)
