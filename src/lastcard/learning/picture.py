"""A table as a picture, with every hand face up. Its size depends only on the number of seats."""

from collections.abc import Sequence
from functools import cache
from math import cos, sin, tau

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

from lastcard.engine.cards import Card, Color
from lastcard.engine.game import Game
from lastcard.engine.view import View
from lastcard.text.wording import face_name

_NIGHT, _PANEL, _BACK = "#17123a", "#29225c", "#5b3fd0"
_CREAM, _DIM, _INK, _GOLD = "#fff8e7", "#cbc5f0", "#231d4f", "#ffc933"
_HUES = {
    Color.RED: "#e5404b",
    Color.YELLOW: "#ffc933",
    Color.GREEN: "#2aa863",
    Color.BLUE: "#3580f5",
    None: "#120d2b",
}
# Each colour has its shape from the page, so that none is told by hue alone. Yellow's is a star.
_SIDES = {Color.RED: 32, Color.GREEN: 3, Color.BLUE: 4}

# Video encoders want sides that are multiples of 16.
_WIDTH, _ROW, _MARGIN = 800, 112, 16
_CARD_WIDTH, _CARD_HEIGHT = 56, 84
_HAND_LEFT = 144
# Pillow doesn't smooth shapes, so a card is drawn at this many times its size.
_FINE = 4


def picture(game: Game, names: Sequence[str]) -> NDArray[np.uint8]:
    """The piles are in the first row, and each seat has a row below them."""
    image = Image.new("RGB", (_WIDTH, _ROW * (len(names) + 1)), _NIGHT)
    view = game.view(0)
    _draw_piles(image, view)
    for seat, name in enumerate(names):
        _draw_seat(image, game, view, seat, name)
    return np.array(image)


def _draw_piles(image: Image.Image, view: View) -> None:
    draw, left, top = ImageDraw.Draw(image), _WIDTH // 2 - 2 * _CARD_WIDTH, _MARGIN
    _lay(image, _shrunk(_blank(_BACK)), left, top)
    middle = left + _CARD_WIDTH / 2, top + _CARD_HEIGHT / 2
    draw.text(middle, str(view.supply), _CREAM, _font(24), "mm")
    _lay(image, _face(view.top), left + _CARD_WIDTH + _MARGIN, top)
    left += 2 * (_CARD_WIDTH + _MARGIN)
    if view.color is not None:
        _draw_shape(draw, view.color, (left + 12, top + 22, 12), _HUES[view.color])
    draw.text((left + 32, top + 22), view.color or "to be chosen", _CREAM, _font(20), "lm")
    way = "play goes downwards" if view.direction == 1 else "play goes upwards"
    draw.text((left, top + 56), way, _DIM, _font(16), "lm")
    draw.text((_MARGIN, top), view.game.title(), _CREAM, _font(24))
    if target := view.edition.target:
        draw.text((_MARGIN, top + 32), f"match to {target}", _DIM, _font(16))


def _draw_seat(image: Image.Image, game: Game, view: View, seat: int, name: str) -> None:
    draw, top, hand = ImageDraw.Draw(image), _ROW * (seat + 1), game.hands[seat]
    edge = _GOLD if seat == view.turn or seat in game.winners else _PANEL
    draw.rounded_rectangle((8, top, _WIDTH - 9, top + _ROW - 9), 12, _PANEL, edge, 3)
    draw.text((_MARGIN + 4, top + 8), name, _CREAM, _font(20))
    owed = sum(debt.draws for debt in view.debts if debt.seat == seat)
    facts = {
        "1 card" if len(hand) == 1 else f"{len(hand)} cards": True,
        f"{game.scores[seat]} points": view.edition.target is not None,
        f"must draw {owed}": owed > 0,
        "wins": seat in game.winners,
    }
    said = "\n".join(fact for fact, holds in facts.items() if holds)
    draw.text((_MARGIN + 4, top + 36), said, _DIM, _font(15))
    room = _WIDTH - _HAND_LEFT - _MARGIN - _CARD_WIDTH
    apart = min(_CARD_WIDTH + 4, room / max(1, len(hand) - 1))
    for place, card in enumerate(hand):
        _lay(image, _face(card), _HAND_LEFT + int(place * apart), top + 10)


def _draw_shape(
    draw: ImageDraw.ImageDraw, color: Color, circle: tuple[float, float, float], ink: str
) -> None:
    if color in _SIDES:
        draw.regular_polygon(circle, _SIDES[color], fill=ink)
        return
    x, y, radius = circle
    corners = [(radius / (1 + corner % 2), corner * tau / 10) for corner in range(10)]
    draw.polygon([(x + far * sin(angle), y - far * cos(angle)) for far, angle in corners], ink)


def _lay(image: Image.Image, card: Image.Image, left: int, top: int) -> None:
    image.paste(card, (left, top), card)


@cache
def _face(card: Card) -> Image.Image:
    """Its name is along the left edge, which still shows in a crowded hand."""
    face = _blank(_HUES[card.color])
    draw, ink = ImageDraw.Draw(face), _INK if card.color is Color.YELLOW else _CREAM
    name, width, height = face_name(card.symbol), face.width, face.height
    if card.color is None:
        for quarter, color in enumerate(Color):
            disc = (0.41 * width, 0.34 * height, 0.89 * width, 0.66 * height)
            draw.pieslice(disc, 90 * quarter, 90 * quarter + 90, _HUES[color])
    else:
        _draw_shape(draw, card.color, (0.68 * width, 0.8 * height, 0.17 * width), ink)
    if card.number is not None:
        draw.text((4 * _FINE, 4 * _FINE), name, ink, _font(15 * _FINE))
        draw.text((0.58 * width, 0.42 * height), name, ink, _font(40 * _FINE), "mm")
        return _shrunk(face)
    face = face.rotate(90, expand=True)
    font = _font(min(14, 135 // len(name)) * _FINE)
    ImageDraw.Draw(face).text((6 * _FINE, width - 3 * _FINE), name, ink, font, "ld")
    return _shrunk(face.rotate(-90, expand=True))


def _blank(hue: str) -> Image.Image:
    card = Image.new("RGBA", (_CARD_WIDTH * _FINE, _CARD_HEIGHT * _FINE))
    whole = (0, 0, card.width - 1, card.height - 1)
    ImageDraw.Draw(card).rounded_rectangle(whole, 7 * _FINE, hue, _CREAM, 2 * _FINE)
    return card


def _shrunk(card: Image.Image) -> Image.Image:
    return card.reduce(_FINE)


@cache
def _font(size: int) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    return ImageFont.load_default(size)
