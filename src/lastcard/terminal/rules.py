"""A game's rules, from the catalogue."""

from rich.table import Table
from rich.text import Text

from lastcard.engine.options import PRESETS, house_rules
from lastcard.terminal.screen import Screen
from lastcard.text.catalogue import rules_sections, template


def explain(screen: Screen, game: str) -> None:
    screen.say(template(f"game.{game}"), "bold underline")
    for title, paragraph in rules_sections(game):
        screen.say()
        screen.say(title, "bold")
        screen.say(paragraph)
    screen.say()
    screen.say("House rules (off unless you give --rule NAME)", "bold")
    keys = {rule.name: rule.text_key for rule in house_rules(game)}
    keys |= {name: f"preset.{name}" for name in PRESETS.get(game, {})}
    grid = Table.grid(padding=(0, 2))
    for name, key in keys.items():
        grid.add_row(Text(name, "cyan"), screen.encodable(template(f"{key}.text")))
    screen.show(grid)
    screen.say()
