import random
from itertools import combinations

import pytest

from agent.domain.geo import Point
from agent.maps.layout import PIN_RADIUS, SIDE, Tile, laid_out


def scattered(count, degrees, seed=0):
    spread = random.Random(seed).uniform
    return {
        number: Point(latitude=38.9 + spread(0, degrees), longitude=-77.04 + spread(0, degrees))
        for number in range(1, count + 1)
    }


@pytest.mark.parametrize(("count", "degrees"), [(1, 0), (2, 40), (30, 0.05), (40, 0)])
def test_every_pin_is_whole_and_apart_and_few_tiles_cover_the_picture(count, degrees):
    view, pins = laid_out(scattered(count, degrees))
    assert len(pins) == count
    assert all(
        PIN_RADIUS <= round(e) <= SIDE - PIN_RADIUS for p in pins for e in (p.at.real, p.at.imag)
    )
    assert all(abs(a.at - b.at) > 2 * PIN_RADIUS for a, b in combinations(pins, 2))
    lefts, tops, rights, bottoms = zip(*(box for _, box in view.tiles()), strict=True)
    assert max(min(lefts), min(tops)) <= 0 and min(max(rights), max(bottoms)) >= SIDE
    assert len(lefts) <= 16


def test_a_pin_stands_on_the_tile_that_holds_its_place():
    view, [pin] = laid_out({1: Point(latitude=51.5007, longitude=-0.1246)})
    [under] = [
        tile
        for tile, (left, top, right, bottom) in view.tiles()
        if left <= pin.at.real < right and top <= pin.at.imag < bottom
    ]
    assert under == Tile(16, 32745, 21794)


def test_a_far_place_points_the_way_and_leaves_the_rest_their_scale():
    near = scattered(5, 0.02)
    view, pins = laid_out(near | {6: Point(latitude=38.71, longitude=-78.16)})
    [far] = [pin for pin in pins if pin.km_off]
    assert view == laid_out(near).view
    assert (far.number, round(far.km_off, -1)) == (6, 100)
    assert far.at.real < SIDE / 4 and far.at.imag > SIDE / 2


def test_the_ends_of_the_earth_ask_for_no_tile_that_is_not_there():
    ends = {1: Point(latitude=90, longitude=180), 2: Point(latitude=-90, longitude=-180)}
    for points in (ends, {1: ends[1]}):
        tiles = [tile for tile, _ in laid_out(points).view.tiles()]
        assert tiles and all(0 <= each < 2**zoom for zoom, *at in tiles for each in at)
