from bsgame.model.evening import standings, winner


def order(*games, seats=3):
    return [(each.seat, each.place, each.total) for each in standings(games, seats)]


def test_a_point_is_earned_for_each_player_beaten():
    assert order((2, 0, 1), (2, 1, 0), (0, 2, 1)) == [(2, 1, 5), (0, 2, 3), (1, 3, 1)]


def test_a_tie_goes_to_more_wins_and_then_to_the_later_game():
    assert order((0, 1, 2), (2, 1, 0)) == [(2, 1, 2), (0, 2, 2), (1, 3, 2)]


def test_those_still_in_at_a_draw_score_nothing_and_may_share_a_place():
    assert order((1,), ()) == [(1, 1, 2), (0, 2, 0), (2, 2, 0)]
    assert (winner(standings([(1,), ()], 3)), winner(standings([(), ()], 3))) == (1, None)
