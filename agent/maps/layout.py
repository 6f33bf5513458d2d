"""What part of the world a map shows, and where on it each pin goes."""

import cmath
import math
from collections.abc import Iterator, Mapping
from itertools import count, product
from statistics import median
from typing import NamedTuple

from agent.domain.geo import Point

SIDE = 1024
"""In pixels. A phone shows it about 340 points wide, so tiles are enlarged and pins are big."""
PIN_RADIUS = 33
MARGIN = 110
CREDIT_HEIGHT = 44
TILE = 256
CLOSEST_ZOOM = 16
LEAST_ENLARGEMENT = 1.5
FAR_KM = 5
FAR_TIMES_THE_USUAL = 6
POLE_LATITUDE = 85.05
"""Where the tiles end."""

Pixel = complex
"""Across and down."""


class Tile(NamedTuple):
    zoom: int
    x: int
    y: int


class Viewport(NamedTuple):
    middle: complex
    """On a world one unit wide."""
    world: float
    """How many pixels wide the world is."""

    def pixel_of(self, point: Point) -> Pixel:
        return (_projected(point) - self.middle) * self.world + _CENTRE

    def tiles(self) -> Iterator[tuple[Tile, tuple[int, int, int, int]]]:
        """Each with the box that it fills."""
        zoom = max(0, math.floor(math.log2(self.world / TILE / LEAST_ENLARGEMENT)))
        size, corner = self.world / 2**zoom, self.middle * self.world - _CENTRE
        columns, rows = (
            range(math.floor(start / size), math.ceil((start + SIDE) / size))
            for start in (corner.real, corner.imag)
        )
        for x, y in product(columns, rows):
            if 0 <= y < 2**zoom:
                left, right = (round(each * size - corner.real) for each in (x, x + 1))
                top, bottom = (round(each * size - corner.imag) for each in (y, y + 1))
                yield Tile(zoom, x % 2**zoom, y), (left, top, right, bottom)


class NumberedPin(NamedTuple):
    number: int
    at: Pixel
    spot: Pixel
    """Where its place is. The pin stands aside if another is in the way."""
    km_off: float | None = None
    """For a place far from the rest, whose pin is at the edge."""


class MapLayout(NamedTuple):
    view: Viewport
    pins: list[NumberedPin]


_CENTRE = complex(SIDE / 2, SIDE / 2)


def laid_out(points: Mapping[int, Point]) -> MapLayout:
    """To fit a far place in would shrink the rest to one dot, so its pin only points the way."""
    middle = Point(
        latitude=median(each.latitude for each in points.values()),
        longitude=median(each.longitude for each in points.values()),
    )
    km = {number: middle.km_to(point) for number, point in points.items()}
    reach = max(FAR_KM, FAR_TIMES_THE_USUAL * median(km.values()))
    view = _view_of([point for number, point in points.items() if km[number] <= reach])
    pins: list[NumberedPin] = []
    # Those at the edge go first, so that they stay there.
    for number in sorted(points, key=lambda each: km[each] <= reach):
        spot = view.pixel_of(points[number])
        is_off = not _is_inside(spot)
        at = _free_spot_near(_at_the_edge(spot) if is_off else spot, pins)
        pins.append(NumberedPin(number, at, spot, km[number] if is_off else None))
    return MapLayout(view, pins)


def _projected(point: Point) -> complex:
    latitude = math.radians(max(-POLE_LATITUDE, min(point.latitude, POLE_LATITUDE)))
    return complex(0.5 + point.longitude / 360, 0.5 - math.asinh(math.tan(latitude)) / math.tau)


def _view_of(points: list[Point]) -> Viewport:
    xs, ys = zip(*((each.real, each.imag) for each in map(_projected, points)), strict=True)
    span = max(max(xs) - min(xs), max(ys) - min(ys))
    closest = 2 * TILE * 2**CLOSEST_ZOOM
    world = min(closest, (SIDE - 2 * MARGIN) / span) if span else closest
    return Viewport(complex(min(xs) + max(xs), min(ys) + max(ys)) / 2, world)


def _is_inside(pixel: Pixel) -> bool:
    across, down = (range(PIN_RADIUS, SIDE - PIN_RADIUS - less) for less in (0, CREDIT_HEIGHT))
    return round(pixel.real) in across and round(pixel.imag) in down


def _at_the_edge(spot: Pixel) -> Pixel:
    way = spot - _CENTRE
    return _CENTRE + way * (SIDE / 2 - MARGIN) / max(abs(way.real), abs(way.imag))


def _free_spot_near(wanted: Pixel, pins: list[NumberedPin]) -> Pixel:
    """The first on a spiral from there."""
    golden_angle = math.pi * (3 - math.sqrt(5))
    spiral = (wanted + cmath.rect(6 * math.sqrt(step), step * golden_angle) for step in count())
    room = 2 * PIN_RADIUS + 4
    return next(at for at in spiral if _is_inside(at) and all(abs(at - p.at) >= room for p in pins))
