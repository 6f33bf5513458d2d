from agent.language.meals import dishes_in


def test_only_what_was_plainly_eaten_is_a_dish():
    said = "had the lamb and the figs, loved the service, we got the corner booth, fries + a shake"
    assert dishes_in(said) == ["lamb", "figs", "fries", "shake"]
