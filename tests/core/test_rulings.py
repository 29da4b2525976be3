"""Each house rule in play, and each ruling on how they combine."""

import pytest

from bsgame.core import Call, Discard, Open, Over, Pass, Rank, Stand, Stop
from bsgame.core.engine import view
from tests.core.table import all_of, due, hand, places, refusal, shown, stands
from tests.games import after, cards, play, position

HANDS = ("2C 5C 6C 7C", "3D 5D 6D 7D", "4H 5H 6H 7H")
NINES = "9C 9D 9H 9S"


def discard(seat, rank, laid=None):
    return Discard(seat, Rank.parse(rank), laid and cards(laid))


class TestRanks:
    @pytest.mark.parametrize(
        ("sequence", "first", "following"),
        [
            ("up", "2", "3"),
            ("up", "A", "2"),
            ("down", "2", "A"),
            ("down", "A", "K"),
            ("up_or_down", "2", "3 A"),
            ("up_or_down", "A", "2 K"),
            ("same_up_or_down", "2", "2 3 A"),
            ("same_up_or_down", "A", "2 K A"),
        ],
    )
    def test_every_sequence_wraps_round(self, sequence, first, following):
        state = position(*HANDS, sequence=sequence, first_rank=first)
        assert due(state) == (0, first)
        assert due(stands(state, 0, "5C", first)) == (1, following)

    @pytest.mark.parametrize(("claimed", "following"), [("2", "3"), ("A", "2")])
    def test_either_offers_twos_or_aces(self, claimed, following):
        state = position(*HANDS, first_rank="either")
        assert due(state) == (0, "2 A")
        assert due(stands(state, 0, "5C", claimed)) == (1, following)

    def test_the_sequence_goes_on_from_a_claim_shown_to_be_false(self):
        state = after(position(*HANDS, after_call="claimant"), play(0, "7C", "2"), Call(1))
        assert due(state) == (0, "3")

    def test_a_missing_rank_is_skipped_both_ways(self):
        state = position("2C 5C", "5D 6D", missing=all_of("3", "4"), sequence="up_or_down")
        state = stands(state, 0, "2C", "2")
        assert due(state) == (1, "5 A")
        assert due(stands(state, 1, "5D", "5")) == (0, "2 6")

    def test_one_card_keeps_its_rank_alive_even_if_set_aside(self):
        state = position("2C 5C", "5D 6D", missing=["3C", "3D", "3H"])
        assert due(stands(state, 0, "2C", "2")) == (1, "3")

    def test_a_claimed_rank_that_is_gone_leaves_only_its_neighbours(self):
        state = position("5C 6C", "2C 2D 2H 2S 7D", sequence="same_up_or_down", discard_fours=True)
        state = stands(state, 0, "5C", "2")
        assert due(after(state, discard(1, "2"))) == (1, "3 A")

    @pytest.mark.parametrize(
        ("sequence", "first", "gone", "instead"),
        [
            ("up", "2", ["2", "3"], "4"),
            ("down", "2", ["2"], "A"),
            ("down", "A", ["A", "K"], "Q"),
            ("up_or_down", "A", ["A"], "2"),
            ("same_up_or_down", "either", ["2"], "3 A"),
            ("up", "either", ["A"], "2"),
        ],
    )
    def test_the_next_live_rank_replaces_a_first_rank(self, sequence, first, gone, instead):
        state = position("5C", "6D", sequence=sequence, first_rank=first, missing=all_of(*gone))
        assert due(state) == (0, instead)

    @pytest.mark.parametrize("sequence", ["up", "down", "up_or_down", "same_up_or_down"])
    def test_the_only_live_rank_follows_itself(self, sequence):
        others = all_of(*(rank.symbol for rank in Rank if rank is not Rank.NINE))
        state = position("9C 9D", "9H 9S", missing=others, sequence=sequence)
        assert due(stands(state, 0, "9C", "9")) == (1, "9")


@pytest.mark.parametrize(
    ("after_call", "after_lie", "after_truth"),
    [("next", 1, 1), ("claimant", 0, 0), ("winner", 2, 0), ("loser", 0, 2)],
)
def test_who_leads_after_a_call(after_call, after_lie, after_truth):
    state = position(*HANDS, after_call=after_call)
    assert due(after(state, play(0, "5C", "2"), Call(2))) == (after_lie, "3")
    assert due(after(state, play(0, "2C", "2"), Call(2))) == (after_truth, "3")
    assert due(stands(state, 0, "2C", "2")) == (1, "3")


class TestPassing:
    def test_a_pass_cannot_be_called_and_leaves_the_same_ranks_due(self):
        state = after(position(*HANDS, passing="always"), Pass(0))
        assert due(state) == (1, "2")
        assert refusal(state, Call(2)) == "there is no open claim"

    def test_when_void_needs_no_card_of_any_due_rank(self):
        state = position("5C AC", "6D", passing="when_void", first_rank="either")
        assert refusal(state, Pass(0)) == "a player who holds a due rank cannot pass"
        assert due(after(position("5C AC", "6D", passing="when_void"), Pass(0))) == (1, "2")

    def test_after_everyone_passes_the_next_must_play_which_breaks_the_row(self):
        state = after(position(*HANDS, passing="always"), Pass(0), Pass(1), Pass(2))
        assert "must play" in refusal(state, Pass(0))
        state = after(stands(state, 0, "2C", "2"), Pass(1), Pass(2), Pass(0))
        assert "must play" in refusal(state, Pass(1))

    def test_neither_a_discard_nor_an_open_floor_breaks_the_row(self):
        state = position(f"{NINES} 5C", "6D", passing="always", discard_fours=True, jump_in=5)
        state = after(state, Pass(0), Pass(1), discard(0, "9"), Open())
        assert "must play" in refusal(state, Pass(0))

    def test_going_out_breaks_the_row_which_then_counts_only_those_still_in(self):
        rules = {"passing": "always", "discard_fours": True, "play_until": 2}
        state = position("5C", "6D", NINES, "7H", **rules)
        state = after(state, Pass(0), Pass(1), discard(2, "9"), Pass(3), Pass(0), Pass(1))
        assert "must play" in refusal(state, Pass(3))


class TestSneaking:
    def test_extra_cards_are_a_lie_even_of_the_right_rank(self):
        state = after(position("2C 2D 5C", "6D", sneak=1), play(0, "2C 2D", "2", 1), Call(1))
        assert hand(state, 0) == "2C 2D 5C"

    def test_the_rule_caps_the_extra_cards_and_fewer_is_never_legal(self):
        state = position(*HANDS, sneak=2)
        assert refusal(state, play(0, HANDS[0], "2", 1)) == "at most 2 cards can be sneaked in"
        assert "more than the 1 card laid" in refusal(state, play(0, "2C", "2", 2))
        assert hand(after(state, play(0, "2C 5C 6C", "2", 1)), 0) == "7C"

    def test_counts_follow_the_claims_until_a_pickup_makes_them_all_true(self):
        state = stands(position(*HANDS, sneak=1), 0, "2C 5C", "2", 1)
        assert (shown(state), hand(state, 0)) == (([3, 4, 4], 1), "6C 7C")
        state = after(state, play(1, "3D", "3"))
        assert shown(state) == ([3, 3, 4], 2)
        assert shown(after(state, Call(2))) == ([2, 3, 7], 0)

    def test_an_empty_hand_shows_at_once_while_the_pile_keeps_its_claimed_count(self):
        state = after(position("2C 5C", "6D", sneak=1), play(0, "2C 5C", "2", 1))
        assert shown(state) == ([0, 1], 1)

    def test_a_discard_does_not_make_a_count_true(self):
        state = position(f"2C 5C 6C {NINES}", "6D 7D", sneak=1, discard_fours=True)
        state = stands(stands(state, 0, "2C 5C", "2", 1), 1, "6D", "3")
        assert shown(after(state, discard(0, "9"))) == ([2, 1], 2)


class TestJumpingIn:
    def test_only_an_open_floor_lets_others_play_and_play_goes_on_from_the_jumper(self):
        state = position(*HANDS, "KS QS", jump_in=5)
        assert "turn of seat 0" in refusal(state, play(2, "4H", "2"))
        assert due(stands(after(state, Open()), 2, "4H", "2")) == (3, "3")

    def test_the_due_player_may_still_play(self):
        state = after(position(*HANDS, jump_in=5), Open())
        assert due(stands(state, 0, "2C", "2")) == (1, "3")

    @pytest.mark.parametrize("answer", [Stand(), Call(1)])
    def test_the_last_claimant_cannot_jump_even_if_called(self, answer):
        state = after(position(*HANDS, jump_in=5), play(0, "2C", "2"), answer, Open())
        assert refusal(state, play(0, "5C", "3")) == "whoever made the last claim cannot jump in"

    def test_the_last_claimant_may_play_when_due(self):
        state = position(*HANDS, jump_in=5, after_call="claimant")
        state = after(state, play(0, "2C", "2"), Call(1), Open())
        assert due(stands(state, 0, "5C", "3")) == (1, "4")

    def test_only_the_due_player_can_pass_or_discard(self):
        state = position("2C", NINES, jump_in=5, passing="always", discard_fours=True)
        state = after(state, Open())
        assert refusal(state, Pass(1)) == "only the due player can pass"
        assert refusal(state, discard(1, "9")) == "only the due player can discard"

    @pytest.mark.parametrize(
        "moves", [[Pass(0)], [play(0, "9C", "2"), Stand()], [discard(0, "9")]], ids=str
    )
    def test_the_floor_closes_with_a_pass_a_play_or_the_turn_moving_on(self, moves):
        rules = {"jump_in": 5, "passing": "always", "discard_fours": True, "play_until": 2}
        state = after(position(NINES, *HANDS, **rules), Open(), *moves)
        assert not view(state, None).phase.open
        assert view(state, 2).options.ranks == ()

    def test_the_floor_stays_open_over_a_discard_and_cannot_be_opened_twice(self):
        state = position(f"{NINES} 2C", "5D 6D", jump_in=5, discard_fours=True)
        state = after(state, Open(), discard(0, "9"))
        assert refusal(state, Open()) == "the floor is already open"
        assert view(state, 1).options.ranks == (Rank.TWO,)


class TestDiscarding:
    def test_fours_go_face_up_as_often_as_you_can_uncalled_and_you_still_owe_a_play(self):
        state = position(f"{NINES} KC KD KH KS 5C", "6D", discard_fours=True)
        state = after(state, discard(0, "9"), discard(0, "K"))
        assert view(state, None).discarded == cards(f"{NINES} KC KD KH KS")
        assert (due(state), shown(state)) == ((0, "2"), ([1, 1], 0))
        assert refusal(state, Call(1)) == "there is no open claim"

    def test_it_takes_four_of_one_rank_before_your_play(self):
        state = position(f"{NINES} KC KD KH", "6D", discard_fours=True)
        assert "needs four kings" in refusal(state, discard(0, "K"))
        assert "needs four kings" in refusal(state, discard(0, "K", "KC KD KH 9C"))
        assert "does not hold KS" in refusal(state, discard(0, "K", "KC KD KH KS"))
        assert "must first be called" in refusal(after(state, play(0, "KC", "2")), discard(0, "9"))

    def test_discarding_the_due_rank_moves_the_claim_on(self):
        state = position("2C 2D 2H 2S 5C", "6D", discard_fours=True)
        assert due(after(state, discard(0, "2"))) == (0, "3")

    def test_emptying_your_hand_wins_at_once(self):
        state = after(position(NINES, "6D", discard_fours=True), discard(0, "9"))
        assert (view(state, None).phase, places(state)) == (Over(drawn=False), [0, 1])

    def test_playing_on_the_turn_then_moves_with_the_same_ranks_due(self):
        state = position("2C KC", NINES, "5D", "6D", discard_fours=True, play_until=2)
        state = after(stands(state, 0, "2C", "2"), discard(1, "9"))
        assert (due(state), places(state), shown(state)) == ((2, "3"), [1], ([1, 0, 1, 1], 1))

    def test_with_two_packs_a_rank_is_skipped_only_when_its_last_card_has_gone(self):
        state = position("2C 2C 2D 2D 2H 2H 2S 2S 5C", "6D", packs=2, discard_fours=True)
        assert "list which to discard" in refusal(state, discard(0, "2"))
        state = after(state, discard(0, "2", "2C 2C 2D 2D"))
        assert due(state) == (0, "2")
        assert due(after(state, discard(0, "2"))) == (0, "3")


class TestPlayingOn:
    def one_out(self, **rules):
        return stands(position("2C", *HANDS[1:], "KS QS", play_until=2, **rules), 0, "2C", "2")

    def test_a_player_who_is_out_neither_plays_nor_calls_and_the_pile_stays(self):
        state = self.one_out(jump_in=5)
        assert (places(state), shown(state)) == ([0], ([0, 4, 4, 2], 1))
        assert "out of the game" in refusal(after(state, Open()), play(0, "2C", "3"))
        assert "out of the game" in refusal(after(state, play(1, "3D", "3")), Call(0))
        state = stands(stands(stands(state, 1, "3D", "3"), 2, "4H", "4"), 3, "KS", "5")
        assert due(state) == (1, "6")

    @pytest.mark.parametrize("after_call", ["claimant", "winner"])
    def test_a_lead_given_to_a_player_who_is_out_goes_to_the_next_still_in(self, after_call):
        state = position("2C", "5D", "6D", "7D", play_until=2, after_call=after_call)
        assert due(after(state, play(0, "2C", "2"), Call(3))) == (1, "3")

    @pytest.mark.parametrize(("until", "outs"), [(0, 1), (3, 2), (2, 3)])
    def test_it_ends_when_no_more_than_that_many_hold_cards(self, until, outs):
        state = position("2C", "3C", "4C", "5C", "6C", play_until=until)
        for seat in range(outs):
            state = stands(state, seat, hand(state, seat), due(state)[1])
        assert view(state, None).phase == Over(drawn=False)

    def test_a_small_table_still_needs_a_winner(self):
        state = stands(position("2C 5C", "3C", play_until=3), 0, "2C", "2")
        assert places(stands(state, 1, "3C", "3")) == [1, 0]

    def test_the_rest_are_placed_by_cards_truly_held(self):
        state = stands(position("2C 5C 6C 7C", "3D", "4H 5H", sneak=2), 0, "2C 5C 6C", "2", 1)
        assert shown(state)[0] == [3, 1, 2]
        assert places(stands(state, 1, "3D", "3")) == [1, 0, 2]

    def test_a_tie_goes_to_the_nearest_after_the_last_to_play(self):
        state = position("5C", "6C", "2C", "7C", first=2)
        assert places(stands(state, 2, "2C", "2")) == [2, 3, 0, 1]

    def test_the_table_may_stop_just_after_someone_goes_out(self):
        for state in (self.one_out(), after(self.one_out(jump_in=5), Open())):
            stopped = after(state, Stop())
            assert (view(stopped, None).phase, places(stopped)) == (Over(False), [0, 3, 1, 2])

    def test_it_may_not_stop_before_a_winner_or_once_someone_has_moved(self):
        rules = {"play_until": 2, "passing": "always", "discard_fours": True}
        start = position("2C", f"{NINES} 5D", "6D", "7D", **rules)
        out = stands(start, 0, "2C", "2")
        moved = [stands(out, 1, "5D", "3"), after(out, Pass(1)), after(out, discard(1, "9"))]
        for state in (start, *moved):
            assert "just after someone goes out" in refusal(state, Stop())


class TestTheLimit:
    @pytest.mark.parametrize("answer", [Stand(), Call(0)])
    def test_the_claim_that_reaches_it_is_settled_and_then_nobody_is_placed(self, answer):
        state = after(stands(position(*HANDS, play_limit=2), 0, "2C", "2"), play(1, "5D", "3"))
        state = after(state, answer)
        assert (view(state, None).phase, places(state)) == (Over(drawn=True), [])

    def test_going_out_by_the_last_claim_wins(self):
        assert places(stands(position("2C", "5D", play_limit=1), 0, "2C", "2")) == [0, 1]

    def test_plays_are_counted_afresh_when_someone_goes_out_who_keeps_their_place(self):
        state = position("2C 5C", "3D", "4H 5H", "KS QS", play_limit=2, play_until=2)
        state = stands(stands(stands(state, 0, "2C", "2"), 1, "3D", "3"), 2, "4H", "4")
        assert due(state) == (3, "5")
        state = stands(state, 3, "KS", "5")
        assert (view(state, None).phase, places(state)) == (Over(drawn=True), [1])

    def test_passes_and_discards_are_not_plays(self):
        state = position(f"{NINES} 5C", "6D", play_limit=1, passing="always", discard_fours=True)
        assert due(after(state, discard(0, "9"), Pass(0))) == (1, "2")

    @pytest.mark.parametrize(("limit", "plays"), [({}, 300), ({"play_limit": 0}, 400)])
    def test_the_usual_limit_is_300_and_zero_means_none(self, limit, plays):
        state, played = position("5C 6C", "5D 6D", **limit), 0
        while played < 400 and not isinstance(view(state, None).phase, Over):
            seat, rank = due(state)
            state = after(state, play(seat, hand(state, seat), rank), Call(1 - seat))
            played += 1
        assert played == plays
