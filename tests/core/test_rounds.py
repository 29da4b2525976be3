"""Rounds of one rank, caps on a play, and calls by the next player alone."""

import pytest

from bsgame.core import Call, Discard, Open, Over, Pass, Passed, Rank, Stand, Swept
from bsgame.core.engine import apply, view
from tests.core.table import all_of, due, hand, places, refusal, shown, stands
from tests.games import after, play, position

HANDS = ("2C 5C 6C 7C", "3D 5D 6D 7D", "4H 5H 6H 7H")
NINES = "9C 9D 9H 9S"
EVERY_RANK = "2 3 4 5 6 7 8 9 10 J Q K A"


def rounds(*hands, **rules):
    return position(*hands or HANDS, **{"sequence": "same", "first_rank": "any", **rules})


def passes(state, *seats):
    return after(state, *map(Pass, seats))


class TestLeading:
    @pytest.mark.parametrize("sequence", ["up", "down", "same"])
    def test_a_starter_with_any_rank_chooses_among_the_live_ones(self, sequence):
        state = rounds(sequence=sequence, missing=all_of("8", "9", "10"))
        assert due(state) == (0, "2 3 4 5 6 7 J Q K A")

    def test_other_sequences_go_on_from_the_rank_chosen(self):
        assert due(stands(rounds(sequence="up"), 0, "7C", "7")) == (1, "8")

    def test_first_rank_governs_the_first_claim_and_no_later_lead(self):
        state = rounds(first_rank="A")
        assert due(state) == (0, "A")
        assert due(after(state, play(0, "2C", "A"), Call(1))) == (1, EVERY_RANK)

    def test_a_leader_may_not_pass(self):
        state = rounds(passing="always")
        assert refusal(state, Pass(0)) == "whoever leads a round cannot pass"
        state = after(state, play(0, "2C", "A"), Call(1))
        assert not view(state, 1).options.can_pass

    def test_whoever_jumps_in_on_an_empty_pile_leads(self):
        state = stands(after(rounds(jump_in=5), Open()), 2, "4H", "4")
        assert due(state) == (0, "4")


class TestARound:
    def test_every_later_claim_is_of_the_rank_led(self):
        state = stands(stands(rounds(), 0, "5C", "5"), 1, "3D", "5")
        assert due(state) == (2, "5")
        assert refusal(state, play(2, "6H", "6")) == "the claim must be fives"

    def test_the_rank_is_kept_when_its_last_cards_are_discarded_but_cannot_be_led_again(self):
        state = stands(rounds("2C 3C", f"{NINES} 4D 5D", discard_fours=True), 0, "2C", "9")
        state = after(state, Discard(1, Rank.NINE))
        assert due(state) == (1, "9")
        assert due(after(state, play(1, "4D", "9"), Call(0))) == (0, EVERY_RANK.replace("9 ", ""))

    def test_going_out_does_not_end_it(self):
        state = stands(rounds("5C", *HANDS[1:], play_until=1), 0, "5C", "5")
        assert (places(state), due(state), shown(state)[1]) == ([0], (1, "5"), 1)

    @pytest.mark.parametrize(
        ("after_call", "leader"),
        [("next", 1), ("claimant", 0), ("winner", 0), ("loser", 2), ("after_loser", 3)],
    )
    def test_a_pickup_ends_it_and_after_call_gives_the_lead(self, after_call, leader):
        state = after(rounds(*HANDS, "8S", after_call=after_call), play(0, "5C", "5"), Call(2))
        assert due(state) == (leader, EVERY_RANK)


class TestSweeping:
    LED = stands(rounds(passing="always", sneak=1), 0, "2C 5C", "5", 1)

    def test_the_last_claimant_has_to_pass_too(self):
        state = passes(self.LED, 1, 2)
        assert (due(state), shown(state)[1]) == ((0, "5"), 1)

    def test_the_pile_leaves_unseen_and_the_last_to_pass_leads(self):
        state, events = apply(passes(self.LED, 1, 2), Pass(0))
        assert events == (Passed(0), Swept(1))
        assert (due(state), shown(state)[1], view(state, 0).passes) == ((0, EVERY_RANK), 0, 0)
        assert not view(state, 0).options.can_pass
        assert hand(after(state, play(0, "6C", "K"), Call(1)), 0) == "6C 7C"

    def test_a_pass_does_not_bind_and_a_play_ends_the_row(self):
        state = stands(passes(stands(passes(self.LED, 1), 2, "5H", "5"), 0), 1, "5D", "5")
        assert shown(passes(state, 2, 0))[1] == 3
        assert shown(passes(state, 2, 0, 1))[1] == 0

    def test_swept_cards_still_count_as_in_the_game(self):
        state = stands(rounds(f"{NINES} 2C", "3D", passing="always"), 0, NINES, "9")
        state = passes(state, 1, 0)
        assert view(state, None).copies[Rank.NINE] == 4
        assert due(state) == (0, EVERY_RANK)

    def test_a_sneaks_false_count_stays_until_the_next_pickup(self):
        state = passes(self.LED, 1, 2, 0)
        assert shown(state) == ([3, 4, 4], 0)
        assert shown(after(state, play(0, "6C", "6"), Call(1))) == ([1, 5, 4], 0)

    def test_after_a_claimant_goes_out_the_rest_can_sweep(self):
        state = stands(rounds("5C", *HANDS[1:], passing="always", play_until=1), 0, "5C", "5")
        assert due(passes(state, 1, 2)) == (2, EVERY_RANK)


class TestAfterTheLoser:
    @pytest.mark.parametrize(("laid", "leader"), [("2C", 0), ("5C", 1)])
    def test_the_seat_after_whoever_picked_up_plays(self, laid, leader):
        state = after(position(*HANDS, after_call="after_loser"), play(0, laid, "2"), Call(2))
        assert due(state) == (leader, "3")

    def test_a_seat_that_the_call_put_out_is_passed_over(self):
        state = position("2C", *HANDS[1:], after_call="after_loser", play_until=1)
        assert due(after(state, play(0, "2C", "2"), Call(2))) == (1, "3")


def test_play_can_go_on_until_one_loser_is_left():
    state = stands(position("2C", "3D", "4H 5H", "6S", play_until=1), 0, "2C", "2")
    state = stands(stands(state, 1, "3D", "3"), 2, "4H", "4")
    assert due(state) == (3, "5")
    state = stands(state, 3, "6S", "5")
    assert (state.phase, places(state)) == (Over(drawn=False), [0, 1, 3, 2])


class TestTheCap:
    def test_no_more_can_be_claimed_even_on_a_last_play(self):
        state = position("2C 2D 2H", "3D", max_cards=2)
        assert refusal(state, play(0, "2C 2D 2H", "2")) == "at most 2 cards can be claimed at once"
        assert shown(stands(state, 0, "2C 2D", "2")) == ([1, 1], 2)

    def test_sneaked_cards_come_on_top(self):
        state = position(*HANDS, max_cards=2, sneak=1)
        counts = [list(view(state, 0).options.counts(laid)) for laid in (1, 2, 3, 4)]
        assert counts == [[1], [1, 2], [2], []]
        assert hand(stands(state, 0, "2C 5C 6C", "2", 2), 0) == "7C"

    def test_a_four_can_still_be_discarded(self):
        state = position(f"{NINES} 2C", "3D", max_cards=1, discard_fours=True)
        assert view(state, 0).options.discards == (Rank.NINE,)


class TestOnlyTheNextCalls:
    @pytest.mark.parametrize("first", ["2C 5C", "2C"])
    def test_nobody_else_may_even_on_a_last_card(self, first):
        state = after(position(first, *HANDS[1:], callers="next"), play(0, "2C", "2"))
        assert [view(state, seat).options.can_call for seat in range(3)] == [False, True, False]
        assert refusal(state, Call(2)) == "only the next player can call"
        assert refusal(state, Call(0)) == "nobody can call their own claim"

    def test_it_is_the_next_seat_still_in_after_whoever_really_claimed(self):
        state = position("2C", *HANDS[1:], "8S 9S", callers="next", play_until=1, jump_in=5)
        state = after(state, play(0, "2C", "2"), Stand(), Open(), play(3, "8S", "3"))
        assert [seat for seat in range(4) if view(state, seat).options.can_call] == [1]
