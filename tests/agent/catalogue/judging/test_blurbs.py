from agent.catalogue.judging.blurbs import TEXT_CHARACTERS, Drafts, checked, material_for, question
from agent.domain.pages import PageEntry, PageKind
from tests.agent.catalogue.invented import PROSE, mention
from tests.standins.openai import write

BATCH = [
    PageEntry(name="Tern", text="Kind staff bring charcoal fish and crab rice to a quiet room."),
    PageEntry(name="Quince Row", text="Handmade pasta fills a candlelit cellar."),
]


def written(change):
    said = write(question(BATCH))
    change(*said["cards"])
    return checked(BATCH, Drafts(**said))


def test_words_about_the_neighbouring_entry_are_dropped():
    tern, _ = written(lambda tern, quince: tern.update(description=quince["description"]))
    assert (tern.description, tern.reasons) == (None, BATCH[0].text)


def test_a_draft_under_another_name_counts_for_nothing():
    tern, quince = written(lambda tern, _: tern.update(name="Quince Row"))
    assert (tern, quince.description) == (None, BATCH[1].text)


def test_a_dish_is_kept_only_where_its_own_entry_names_it():
    order = ["crab rice.", "crab rice", "handmade pasta", "charcoal crab", "", "ice"]
    tern, _ = written(lambda tern, _: tern.update(order=order))
    assert tern.dishes == ("crab rice",)


def test_the_model_sees_each_critic_and_those_who_ate_there_first():
    announced = mention("Owl", PageKind.OPENINGS, text="It will open in a former bank. " * 200)
    text = material_for("Alder", [announced, mention(), mention("Times")]).text
    assert text.startswith(f"{PROSE}\nIt will open")
    assert len(text) <= TEXT_CHARACTERS


def test_a_bare_name_is_not_written_about():
    assert material_for("Alder", [mention(text="")]) is None
