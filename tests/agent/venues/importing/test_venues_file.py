from datetime import timedelta

import pytest

from agent.domain.venues import HouseRules, Venue
from agent.errors import Refusal
from agent.venues.importing.importer import branch_names, match_venues
from agent.venues.importing.table_layout import in_order_of
from agent.venues.importing.venues_file import read_venues
from tests.house import ZONE


def read(text):
    return read_venues(text.encode(), "venues.csv", ZONE)


def known(text):
    listings = enumerate(read(text).listings, start=1)
    return [Venue(id=number, **dict(each.details)) for number, each in listings]


def test_a_name_is_enough_and_the_defaults_are_owned_up_to():
    file = read("name,tables\nQuince,\nHeron,2x6\n")
    assert file.listings[0].details.rules == HouseRules(
        hours="10:00-22:00",
        tables=(4,) * 10,
        slot=timedelta(minutes=30),
        dining_time=timedelta(minutes=90),
        notice=timedelta(minutes=30),
        booking_window=timedelta(hours=72),
    )
    assert (file.defaults_used["tables"], file.defaults_used["hours"]) == (1, 2)


@pytest.mark.parametrize(
    ("heading", "cell", "rule", "value"),
    [
        ("tables", "2,2,4,6", "tables", (2, 2, 4, 6)),
        ("Tables", "2 X 2; 6", "tables", (2, 2, 6)),
        ("tables", "4", "tables", (4,)),
        ("tables", "4 two-tops, 3 four-tops", "tables", (2, 2, 2, 2, 4, 4, 4)),
        ("tables", "two 2-tops and a table for six", "tables", (2, 2, 6)),
        ("tables", "T1:2 T2:4", "tables", (2, 4)),
        ("tables", "T1:2, Window (4), B1-B2: 6", "table_names", ("T1", "Window", "B1", "B2")),
        ("tables", "Bar: 2,2; Patio: 2x4", "table_areas", ("Bar", "Bar", "Patio", "Patio")),
        ("tables", "Patio: 2 four-tops", "tables", (4, 4)),
        ("tables", "T1:2, T2:2", "party_limit", 2),
        ("joins", "1+2+3; 7-9", "joins", ((1, 2, 3), (7, 8, 9))),
        ("covers per slot", "16", "covers_per_slot", 16),
        ("Book Ahead", "60 days", "booking_window", timedelta(days=60)),
        ("hours", "Tue-Sun 5pm-10pm", "hours", "Tu-Su 17:00-22:00"),
        ("hours", "Wed-Sat 6-11pm", "hours", "We-Sa 18:00-23:00"),
        ("hours", "Daily 11:30am–2:30pm & 5–10 PM", "hours", "Mo-Su 11:30-14:30,17:00-22:00"),
        (
            "hours",
            "Tue-Thu 5-10pm, Fri & Sat 5pm-1am",
            "hours",
            "Tu-Th 17:00-22:00; Fr-Sa 17:00-01:00",
        ),
        ("hours", "noon to midnight, closed Mondays", "hours", "Tu-Su 12:00-24:00"),
        ("hours", "Mon closed\nTue-Fri 11-2pm", "hours", "Tu-Fr 11:00-14:00"),
        ("hours", "5-10pm Tue-Sat", "hours", "Tu-Sa 17:00-22:00"),
        ("hours", "Tue-Sun 5:30-10:30pm", "hours", "Tu-Su 17:30-22:30"),
        ("Max_Party", "8.0", "largest_party", 8),
        ("dining time", "120", "dining_time", timedelta(hours=2)),
        ("dining time", "1h45", "dining_time", timedelta(minutes=105)),
        ("dining time", "1:30", "dining_time", timedelta(minutes=90)),
        ("Dining time (hours)", "2,5", "dining_time", timedelta(minutes=150)),
        ("booking_window_days", "14", "booking_window", timedelta(days=14)),
        ("booking window", "2 months", "booking_window", timedelta(days=60)),
        ("booking window", "2 hours to 4 weeks", "notice", timedelta(hours=2)),
        ("booking window", "30m-48h", "booking_window", timedelta(hours=48)),
        ("hours", "Tu–Sa 17:00–22:00", "hours", "Tu-Sa 17:00-22:00"),
        ("hours", "Closed", "hours", "24/7 off"),
        ("contact required", "Yes", "contact", "either"),
    ],
)
def test_rules_as_people_write_them(heading, cell, rule, value):
    (listing,) = read(f'name,{heading}\nQuince,"{cell}"\n').listings
    assert getattr(listing.details.rules, rule) == value


@pytest.mark.parametrize(
    ("heading", "cell", "cause"),
    [
        ("tables", "2,2,4", "more cells than the header"),
        ("tables", "2.4", "seats at each table"),
        ("tables", "-4", "seats at each table"),
        ("tables", "999999x4", "at most 300 tables"),
        ("hours", "evenings", "OpenStreetMap"),
        ("hours", "Tue-Sun 5-10", "am or pm"),
        ("hours", "Tue-Sun 5:30-10:30", "am or pm"),
        ("hours", "Tue-Sun 5pm-late", "Tue-Sun 5pm-10pm"),
        ("tables", "T1:2 t1:4", "a name of their own"),
        ("joins", "1+40", "this venue's tables"),
        ("hours", "Mo off", "OpenStreetMap"),
        ("timezone", "EST", "America/New_York"),
        ("largest party", "0", "whole number"),
        ("dining time", "2", "from 15 minutes to 8 hours"),
        ("booking window", "30", "30 hours or 30 days"),
        ("notice", "5 days", "shorter than the booking window"),
    ],
)
def test_a_bad_cell_refuses_the_file_and_names_its_line(heading, cell, cause):
    with pytest.raises(Refusal, match=f"Line 3.*{cause}"):
        read(f"name,{heading}\nHeron,\nQuince,{cell}\n")


def test_a_bare_number_of_seats_is_flagged():
    (remark,) = read("name,tables\nQuince,12\n").doubts
    assert "ONE table, with 12 seats" in remark and "12x4" in remark


def test_a_table_keeps_its_place_when_another_is_written_before_it():
    before, after = (
        read(f'name,tables,joins\nQuince,"{tables}",A+B\n').listings[0].details.rules
        for tables in ("A:2, B:4", "New:6, A:2, B:4")
    )
    kept = in_order_of(after, before)
    assert (kept.table_names, kept.tables, kept.joins) == (("A", "B", "New"), (2, 4, 6), ((1, 2),))


def test_a_directorys_layout_is_understood():
    (listing,) = read(
        "name,location,cuisines,approx_cost(for two people),menu_item,party_size\n"
        """Porch,Old Harbour,"Thai, Lao","1,200","['Larb', 'Tom Yum, large', 'Larb']",10\n"""
    ).listings
    assert (listing.details.neighbourhood, listing.details.cost) == ("Old Harbour", "1,200 for two")
    assert (listing.menu, listing.details.rules.largest_party) == (("Larb", "Tom Yum, large"), 10)


def test_a_repeated_row_is_skipped_aloud_and_a_contradicting_one_refused():
    file = read("name,tables\nQuince,4\nquince,4\n")
    assert (len(file.listings), "Line 3 repeats line 2" in file.remarks[0]) == (1, True)
    with pytest.raises(Refusal, match="cannot be told from line 2"):
        read("name,tables\nQuince,4\nQuince,6\n")


@pytest.mark.parametrize(
    ("row", "pairs_with"),
    [
        ("quince,1 Pier Road,", 1),
        ("Quince,9 Hill Street,", 2),
        ("Heron,3 Tidewater Ln,", 3),
        ("Heron,80 Market Square,", None),
        ("Egret,80 Market Square,h1", 3),
    ],
)
def test_importing_again_finds_the_same_venue_and_never_another_branch(row, pairs_with):
    header = "name,address,id\n"
    there = known(
        f"{header}Quince,1 Pier Road,\nQuince,9 Hill Street,\nHeron,3 Tidewater Lane,h1\n"
    )
    (paired,) = match_venues(read(header + row).listings, there)
    assert (paired and paired.id) == pairs_with


def test_namesakes_are_told_apart():
    there = known(
        "name,area,address\nQ,Docks,1 Pier\nQ,Hill,2 Top\nQ,Hill,3 Side\nHeron,Hill,4 Low\n"
    )
    assert branch_names(there) == {1: "Docks", 2: "2 Top", 3: "3 Side", 4: None}


@pytest.mark.parametrize(
    "footer", ["Total,,52", "TOTAL: 2 venues", "2 rows", "Exported on 3 March", "Source: our till"]
)
def test_a_footer_is_skipped_and_owned_up_to(footer):
    file = read(f"name,address,tables\nNotes,,\nTotal,1 Quay St,4\n{footer}\n")
    assert [each.details.name for each in file.listings] == ["Notes", "Total"]
    assert "Line 4" in file.remarks[0]
