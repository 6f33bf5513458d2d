"""Draws a map from its tiles and its pins."""

import io
from collections.abc import Mapping

from PIL import Image, ImageDraw, ImageFont

from agent.domain.restaurants import MAP_CREDIT
from agent.maps.layout import CREDIT_HEIGHT, PIN_RADIUS, SIDE, MapLayout, NumberedPin, Pixel, Tile

RED, SLATE, WHITE, SEA = "#c5221f", "#30404d", "#ffffff", "#aad3df"
FADED = 0.2
"""So that the tiles' own symbols do not compete with the pins."""
FINER = 2
"""Pillow draws shapes with jagged edges, so they are drawn larger and reduced."""


def drawn(layout: MapLayout, tiles: Mapping[Tile, bytes]) -> bytes:
    picture = Image.new("RGB", (SIDE, SIDE), SEA)
    for tile, (left, top, right, bottom) in layout.view.tiles():
        with Image.open(io.BytesIO(tiles[tile])) as image:
            picture.paste(image.convert("RGB").resize((right - left, bottom - top)), (left, top))
    picture = Image.blend(picture, Image.new("RGB", picture.size, WHITE), FADED)
    marks = _marks(layout.pins)
    picture.paste(marks, mask=marks)
    picture.quantize(method=Image.Quantize.FASTOCTREE).save(png := io.BytesIO(), "PNG")
    return png.getvalue()


def _marks(pins: list[NumberedPin]) -> Image.Image:
    marks = Image.new("RGBA", (SIDE * FINER, SIDE * FINER))
    draw = ImageDraw.Draw(marks)
    for pin in pins:
        if pin.km_off:
            _arrow(draw, pin)
        elif abs(pin.at - pin.spot) > PIN_RADIUS / 2:
            draw.line([_xy(pin.spot), _xy(pin.at)], SLATE, 3 * FINER)
            draw.circle(_xy(pin.spot), 7 * FINER, SLATE, WHITE, 2 * FINER)
    for pin in pins:
        colour = SLATE if pin.km_off else RED
        draw.circle(_xy(pin.at), PIN_RADIUS * FINER, colour, WHITE, 4 * FINER)
        font = ImageFont.load_default((38 if pin.number < 100 else 28) * FINER)
        draw.text(_xy(pin.at), str(pin.number), WHITE, font, "mm", stroke_width=FINER)
    _label(draw, complex(SIDE - 10, SIDE - CREDIT_HEIGHT / 2), MAP_CREDIT, "rm")
    return marks.reduce(FINER)


def _arrow(draw: ImageDraw.ImageDraw, pin: NumberedPin) -> None:
    way = (pin.spot - pin.at) / abs(pin.spot - pin.at)
    corners = (pin.at + way * PIN_RADIUS * each for each in (2.1, 0.6 + 0.75j, 0.6 - 0.75j))
    draw.polygon([_xy(each) for each in corners], SLATE, WHITE, 2 * FINER)
    behind = -1j if way.imag > 0 else 1j
    _label(draw, pin.at + behind * (PIN_RADIUS + 26), f"{pin.km_off:,.0f} km", "mm")


def _label(draw: ImageDraw.ImageDraw, at: Pixel, text: str, anchor: str) -> None:
    font, pad = ImageFont.load_default(28 * FINER), 8 * FINER
    left, top, right, bottom = draw.textbbox(_xy(at), text, font, anchor)
    draw.rounded_rectangle((left - pad, top - pad, right + pad, bottom + pad), pad, WHITE)
    draw.text(_xy(at), text, SLATE, font, anchor)


def _xy(pixel: Pixel) -> tuple[float, float]:
    return pixel.real * FINER, pixel.imag * FINER
