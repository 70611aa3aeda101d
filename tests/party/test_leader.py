"""What the leader decides, and what others must not lose by it, at the real host."""

import pytest

from tests.evening import mystify
from tests.host.wiz_evening import wiz
from tests.party.test_phones import buttons, on_phones, press, type_on_phone
from voice._frontends.party import moves
from voice._frontends.party.feed import RoomFeed
from voice._host.phones import Refusal


def feed_of(evening):
    feed = RoomFeed(set())
    for output in evening.outputs:
        feed.handle(output)
    return feed


def test_the_leader_sets_anyones_level():
    evening = mystify("Ann Bob Cy")
    assert not any("Others' levels" in key for key in buttons(evening, "Bob"))
    press(evening, "Ann", "Others' levels/Cy: Easy", leads=True)
    assert evening.state.levels == {"Cy": "easy"}
    assert buttons(evening, "Ann", leads=True)["Others' levels/Cy: Easy"].chosen


def test_the_leader_awards_the_last_round():
    evening, key = mystify("Ann Bob Cy", mode="points"), "Give the last round to/Cy"
    assert key not in buttons(evening, "Ann", leads=True)
    type_on_phone(evening, "Bob", "lemon")
    assert key not in buttons(evening, "Bob")
    press(evening, "Ann", key, leads=True)
    assert evening.host.view().standings == {"Ann": 0, "Bob": 0, "Cy": 5}


@pytest.mark.parametrize("text", ["pass", "I pass", "I give up", "what's the answer"])
def test_the_leader_giving_up_does_not_end_the_round_for_others(text):
    evening = mystify("Ann Bob Cy")

    def typed(text):
        return moves.typed_by("Ann", text, evening.host, evening.now, leads=True).parts[0]

    with pytest.raises(Refusal, match="press Skip"):
        typed(text)
    assert typed("Skip").command == "skip"
    for other in ("Bob", "Cy"):
        type_on_phone(evening, other, "melon")
    assert typed(text).command == "skip"


def test_a_variant_is_ticked_and_unticked_with_no_new_deal():
    evening = on_phones(wiz("Ann Bob"), "Ann", "Bob")
    dealt = evening.state.round
    for name, ticked in (("Elite", True), ("Quick", True), ("Elite", False)):
        said = press(evening, "Ann", f"Variants/{name}", leads=True)
        assert "setting.next-round" in said.ids
        assert buttons(evening, "Ann", leads=True)[f"Variants/{name}"].chosen is ticked
    press(evening, "Ann", "Variants/Quick", leads=True)
    assert buttons(evening, "Ann", leads=True)["Variants/Plain game"].chosen
    assert evening.state.round == dealt


def test_a_swap_is_not_shown_as_a_pass():
    evening = on_phones(wiz("Ann Bob Cy"), "Ann", "Bob", "Cy")
    type_on_phone(evening, "Ann", "swap {} {}".format(*evening.host.phones.hand("Ann")))
    type_on_phone(evening, "Bob", "I pass")
    assert evening.host.view().roles == {"Ann": "swapped", "Bob": "passed"}


def test_a_round_that_is_won_by_default_is_not_shown_as_solved():
    evening = mystify("Ann", mode="race")
    type_on_phone(evening, "Ann", "lemon")
    assert feed_of(evening).reveal.solved
    evening.say("skip")
    assert (feed_of(evening).reveal.player, feed_of(evening).reveal.solved) == ("host", False)


def test_no_caption_misses_a_phone_that_is_back():
    evening = mystify("Ann Bob Cy")
    evening.host.phones.expect(["Ann", "Bob"])
    for missing in (["Ann", "Bob"], ["Bob"], []):
        evening.host.phones.still_missing(missing)
        evening.wait(1)
        shown = " ".join(each.text for each in feed_of(evening).captions if "missing" in each.text)
        assert [name for name in ("Ann", "Bob") if name in shown] == missing


def test_a_wrong_guess_is_kept_for_its_phone_until_the_next_card_is_over():
    evening = mystify("Ann Bob Cy")
    type_on_phone(evening, "Ann", "melon")
    assert feed_of(evening).wrong == {"Ann": "melon"}
    type_on_phone(evening, "Bob", "lemon")
    assert (feed_of(evening).wrong, feed_of(evening).wrong_before) == ({}, {"Ann": "melon"})
