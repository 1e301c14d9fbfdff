"""How to mend the slips that people make in a first bot. Each answer is a sentence or two."""

import re
import sys
from collections.abc import Awaitable, Iterable
from difflib import get_close_matches

from lastcard.engine.cards import CARDS, Card
from lastcard.engine.moves import Move
from lastcard.engine.view import View
from lastcard.userbots.faults import summary_of

TOO_SLOW = (
    "Look for a loop that never ends, or do less for each move. "
    "Slow work that is needed only once belongs at the top of the file."
)
TOO_SLOW_TO_LOAD = (
    "What is at the top of the file runs as it loads. "
    'Put any loop or game of your own under if __name__ == "__main__":'
)
TOO_LARGE = "Look for a list or a dictionary that grows without end."
READ_INPUT = "Nobody is there to type. Take out input(), and decide from the view."
EXITED = "Return a move, and take out exit() or quit(). lastcard ends the game itself."
_RETURNED_A_CARD = (
    "Return the move that plays the card, and not the card. "
    "Each move in view.legal has its card as move.card, so choose among those."
)
_RETURNED_NOTHING = (
    "Every way through choose must end by returning a move. "
    "Make its last line: return view.legal[0]"
)
_PICK_A_LEGAL_ONE = "Pick from view.legal, which holds every move that is allowed just now."
_NO_CARD = (
    "move.card is None for a move such as draw. "
    "Keep those out: plays = [move for move in view.legal if move.card]"
)
_NO_NUMBER = (
    "Something there is None. A card's number is None unless it is a number card, and a wild "
    "card's color is None. Test for that first; every card has points."
)
_TUPLE = "The view's hand and moves are tuples, which can't be changed. Copy one with list(...)."
_MAY_BE_EMPTY = (
    "A list may be empty or shorter than you expect, as when no card can be played. "
    "Test it first, and fall back on view.legal[0]."
)
_PLAIN_QUOTES = "Retype that character. A word processor changes quotes, dashes and spaces."

# What the manual lists, which is less than `dir` does.
_MEMBERS: dict[type, list[str]] = {
    View: [
        *("legal", "hand", "top", "color", "seat", "turn", "direction", "counts", "scores"),
        *("fresh", "known", "debts", "discards", "history", "supply", "partner", "caller"),
        *("owes_turn", "drawing_to_match", "duds", "open_hands", "game", "options"),
    ],
    Move: ["card", "color", "target", "verb", "text"],
    Card: ["color", "number", "face", "symbol", "points", "name"],
}
_OTHER_WORDS: dict[type, dict[str, str]] = {
    View: {"moves": "legal", "cards": "hand"},
    Card: {"value": "number", "suit": "color", "type": "face", "kind": "face"},
}
# The first of these that the error's type and message match.
_BY_MESSAGE = {
    r"^(Indentation|Tab)Error": "Indent the lines of a block alike, by four spaces and no tabs.",
    r"^SyntaxError: invalid (non-printable )?character": _PLAIN_QUOTES,
    r"^SyntaxError: \(unicode error\) 'utf-8'": "Save the file as UTF-8.",
    r"^SyntaxError: expected ':'": "Put a colon at the end of that line.",
    r"^SyntaxError: 'return' outside": "Indent that line, so that it is inside choose.",
    r"^SyntaxError": "Look at the brackets, quotes and colons on that line and the one before.",
    r"^ModuleNotFoundError": "Check its spelling. A file of your own must be beside the bot's, "
    "and a library must be installed wherever the league is played.",
    r"^FileNotFoundError": "Put that file beside the bot's, and open it by its name alone.",
    r"^RecursionError": "A function calls itself without end. Give it a case in which it returns.",
    r"^UnboundLocalError": "Give that variable a value before any if or loop that may not run. "
    "To change one from the top of the file, name it in a global statement.",
    r"^ZeroDivisionError": "Test that the divisor isn't 0. A count of cards or moves often is.",
    r"^TypeError: .*choose\(\) (takes|missing)": "Write def choose(view): for a function, "
    "and def choose(self, view): in a class.",
    r"^TypeError: .*__init__\(\) missing": "Your class is made with no arguments, or with seed=. "
    "Give the others default values.",
    r"^TypeError: '(tuple|Card|Color|int)' object is not callable": "Leave out the round "
    "brackets: view.legal, view.hand and the like are values, and not functions.",
    r"^TypeError: '(View|Move|Card)' object is not subscriptable": "Use a dot, and not square "
    "brackets, as in view.hand, move.card and card.color.",
    r"^TypeError: .*'(Move|Card)'.* not iterable": "That is not text. Use move.text or card.name.",
    r"^TypeError: .*between instances of 'Move' and 'Move'": "Moves have no order. Say what to "
    "compare, as in max(view.legal, key=my_score).",
    r"^TypeError: 'tuple' object does": _TUPLE,
    r"^AttributeError: 'tuple' .*'(append|extend|pop|remove|reverse|sort)'": _TUPLE,
    r"^TypeError: .*NoneType|^KeyError: None$": _NO_NUMBER,
    r"^KeyError": "The dictionary lacks that key. Add it, or use .get(key, default).",
    r"^IndexError|^ValueError: .*empty": _MAY_BE_EMPTY,
}
_ANY_ERROR = "Print the values that the line uses, and compare them with what you expected."


def mend_for_error(error: BaseException) -> str:
    if isinstance(error, AttributeError) and error.name and (mend := _no_member(error)):
        return mend
    if isinstance(error, NameError) and error.name:
        return _no_name(error.name, error)
    line = summary_of(error)
    return next((mend for text, mend in _BY_MESSAGE.items() if re.search(text, line)), _ANY_ERROR)


def mend_for_answer(answer: object, view: View) -> str:
    """For one that is not among the view's legal moves."""
    if answer is None:
        return _RETURNED_NOTHING
    if isinstance(answer, Card) or (isinstance(answer, str) and answer in map(str, CARDS)):
        return _RETURNED_A_CARD
    if isinstance(answer, Move | str) and view.caller == view.seat != view.turn:
        return f'Your bot is also asked when it may call "Uno!". {_PICK_A_LEGAL_ONE}'
    if isinstance(answer, Move | str) and view.debts:
        return f"A penalty had to be paid first, one draw at a time. {_PICK_A_LEGAL_ONE}"
    if isinstance(answer, Awaitable):
        return "Write def choose, with no async before it."
    if type(answer) is int:
        return "Return the move itself, and not its number: view.legal[number]"
    if isinstance(answer, Iterable) and not isinstance(answer, str):
        return "Return just one move. It holds its card, and any color that it names."
    return _PICK_A_LEGAL_ONE


def _no_member(error: AttributeError) -> str | None:
    owner, name = error.obj, error.name or ""
    kind = type(owner)
    if owner is None:
        return _NO_CARD if _nearest(name, _MEMBERS[Card]) else _NO_NUMBER
    if kind not in _MEMBERS:
        own = [member for member in dir(owner) if not member.startswith("_")]
        near = _nearest(name, own) if kind is not tuple else None
        return near and f"Did you mean .{near}?"
    if near := _OTHER_WORDS.get(kind, {}).get(name) or _nearest(name, _MEMBERS[kind]):
        return f"Write .{near} in place of .{name}"
    if kind is Move and (near := _nearest(name, _MEMBERS[Card])):
        return f"That belongs to the move's card: move.card.{near}, if move.card is not None."
    if kind is Card and name in _MEMBERS[Move]:
        return "That is a card, and not a move. The moves are in view.legal."
    return f"A {kind.__name__.lower()} has these: {', '.join(_MEMBERS[kind])}."


def _no_name(name: str, error: BaseException) -> str:
    if name in sys.stdlib_module_names:
        return f"Put this at the top of the file: import {name}"
    if name in ("Card", "Color", "Move", "View"):
        return f"Put this at the top of the file: from lastcard import {name}"
    if name in _MEMBERS[View]:
        return f"Write view.{name}"
    known: list[str] = []
    step = error.__traceback__
    while step:
        frame, step = step.tb_frame, step.tb_next
        known = [*frame.f_locals, *frame.f_globals, *frame.f_builtins]
    if near := get_close_matches(name, known, 1, 0.75):
        return f"Did you mean {near[0]}?"
    return f"Give {name} a value before that line. If it is meant as text, put it in quotes."


def _nearest(name: str, members: list[str]) -> str | None:
    """By one of its words, as `top` is for `top_card`, or else by its spelling."""
    words = [word for word in name.lower().split("_") if word in members]
    return next(iter(words or get_close_matches(name.lower(), members, 1, 0.75)), None)
