"""Tells, hunches, stares and being read, as the match keeps them."""

from dataclasses import replace
from itertools import islice
from random import Random

import pytest

from bsgame.core import Manner, Play, Rules, Sign, Stand
from bsgame.core.engine import view
from bsgame.match.match import Match
from bsgame.model.characters import characters
from bsgame.model.impressions import Impression, Recollection, Seen
from bsgame.model.notebook import Skill
from bsgame.model.record import Record, new_record, replay
from bsgame.model.statistics import Statistics
from bsgame.model.tells import STARES_A_GAME, Hunch, Tell
from bsgame.storage.store import Store
from tests.games import deal_of, play
from tests.twins import twin
from tests.ui.tables import table_for
from tests.watching import PATIENT, knowing_every_skill, moments, new_match, played_out

SHORT = {"rules": Rules(play_limit=14)}
HESITATES = Impression(
    {"hesitant": Seen(6, 4, 0), "plain": Seen(9, 0, 4), "quick": Seen(15, 4, 4)},
    ("hesitant", "quick"),
)


def tells_of(match):
    return {who: case.tell for who, case in Store().casebook(match.people[0].name).cases.items()}


def test_a_tell_lasts_from_game_to_game_and_differs_from_person_to_person():
    first, second = (played_out(new_match(Store(), seed, **SHORT)) for seed in (1, 2))
    assert first.tells == second.tells and len(first.tells) == 3
    others = [tells_of(new_match(Store(), names=[f"Ann {n}"]))["sly"] for n in range(12)]
    assert len(set(others)) >= 4


def test_the_notebook_learns_every_play_of_a_finished_game_and_only_reveals_before():
    match = new_match(store := Store(), **SHORT)
    for _ in moments(match):
        history = match.view.history
        turned_up = sum(getattr(event, "claimant", None) == 1 for event in history)
        assert match.watching.notebook().page("sly", history).plays.seen == turned_up
    slys = [a for a in match.finished.actions if isinstance(a, Play) and a.seat == 1]
    page = new_match(store, 2).watching.notebook().page("sly")
    assert page.plays.seen == len(slys) > 1
    for sign in characters()["sly"].signs:
        shown = sum(sign in each.signs for each in slys)
        assert (page.signs[sign].seen if shown else page.signs.get(sign, 0)) == shown


def test_a_wrong_guess_waits_a_game_and_a_right_one_moves_the_tell_after_this_one():
    match = new_match(store := Store(), **SHORT)
    tell = tells_of(match)["sly"]
    wrong = next(sign for sign in characters()["sly"].signs if sign != tell.sign)
    assert not match.watching.notebook().guess("sly", wrong, Random(0))
    match.close()
    store.abandon(match.game_id)
    match = new_match(store, **SHORT)
    notebook = match.watching.notebook()
    assert not notebook.may_guess("sly") and notebook.may_guess("minerva")
    assert notebook.page("sly").wrong == (wrong,) and notebook.page("sly").named is None
    played_out(match)

    match = new_match(store, 2, **SHORT)
    assert match.watching.notebook().guess("sly", tell.sign, Random(0))
    notebook = match.watching.notebook()
    assert notebook.page("sly").named == tell and not notebook.may_guess("sly")
    assert tell in played_out(match).tells

    match = new_match(store, 3, **SHORT)
    page = match.watching.notebook().page("sly")
    assert (page.named, page.cracked, page.plays.seen, page.wrong) == (None, 1, 0, ())
    assert played_out(match).tells[0].sign != tell.sign


def test_a_masters_bait_stays_out_of_the_notebook():
    played_out(match := new_match(Store(), level="master", **SHORT))
    notebook = match.watching.notebook()
    assert notebook.page("sly").plays.seen == 0 and not notebook.may_guess("sly")


def test_a_newcomer_meets_the_hunch_and_then_the_stare_once_each():
    offers, introduced = [], []
    for seed in (1, 2):
        match = new_match(Store(), seed)
        for claim in moments(match):
            offers.append(match.prompt(0).skills)
            if new := match.watching.introducing:
                introduced.append((new, claim.number, match.view.counts[claim.seat]))
    assert offers[:4] == [()] * 4 and (Skill.HUNCH, Skill.STARE) in offers
    (first, when, _), (second, later, left) = introduced
    assert (first, second) == (Skill.HUNCH, Skill.STARE) and when != later and left <= 4


def test_with_tells_off_there_is_nothing_to_read():
    match = new_match(knowing_every_skill(Store()), tells=False, **SHORT)
    for claim in moments(match):
        match.watching.mark(0)
        assert not claim.signs and not match.prompt(0).skills and match.watching.stare() is None
    assert not (match.finished.hunches or match.finished.tells or match.watching.is_on)
    assert Store().statistics().players["You"].impressions == {}


def test_a_hunch_lets_the_claim_go_and_changes_nothing_else():
    marking = new_match(knowing_every_skill(Store()), **SHORT)
    marked = [Hunch(0, claim.number) for claim in moments(marking) if not marking.watching.mark(0)]
    assert list(marking.finished.hunches) == marked and marked
    assert (
        marking.finished.actions
        == played_out(new_match(Store(), **SHORT)).actions[: len(marking.finished.actions)]
    )


def test_a_resumed_game_has_the_same_signs_tells_and_stares_left():
    store = knowing_every_skill(Store())
    match = new_match(store)
    claim = next(islice(moments(match), 3, None))
    match.watching.stare()
    match.watching.mark(0)
    saved = store.load_game(match.game_id)

    def going_on(match):
        left, stares = match.watching.stares_left, [match.watching.stare() for _ in range(3)]
        return left, stares, match.watching.marked(0), [*islice(moments(match), 6)]

    resumed = Match(replace(saved, id=None), store, PATIENT)
    resumed.let_go(0)
    expected = going_on(match)
    # The tell moves meanwhile, as if cracked at another table.
    store.save_casebook("You", replace(store.casebook("You"), cases={}))
    assert going_on(resumed) == expected
    assert expected[0] == STARES_A_GAME - 1 and expected[1][-1] is None
    assert expected[2] == {claim.number}


def test_a_stare_is_drawn_afresh_from_the_same_tell_and_gives_the_timer_back():
    def stared(seed, card):
        actions = (play(0, "2C", 2), Stand(), play(1, card, 3))
        record = Record(table_for(3), deal_of("2C 5D", "3C 8D 9D", "4C 7D"), actions)
        record = replace(record, tells=(Tell("sly", Sign.EAR, True),))
        match = Match(record, store, replace(PATIENT, call_seconds=4), seed)
        match.tick(1)
        signs = match.watching.stare()
        assert match.prompt(0).call_clock.left == 4
        return Sign.EAR in signs

    store = knowing_every_skill(Store())
    assert sum(stared(seed, "8D") for seed in range(30)) > 20
    assert sum(stared(seed, "3C") for seed in range(30)) < 10


@pytest.mark.parametrize(
    ("level", "manner", "readers"),
    [("medium", Manner.HESITANT, [1]), ("medium", Manner.PLAIN, []), ("easy", Manner.HESITANT, [])],
)
def test_only_one_who_has_seen_the_habit_narrows_its_eyes_whatever_the_cards(
    level, manner, readers
):
    table = table_for(3)
    table = replace(table, seats=tuple(replace(p, level=p.bot and level) for p in table.seats))
    for hands, card in ((("2C 5D", "3C", "4C"), "2C"), (("2C 5D", "2D 2H 2S", "4C"), "5D")):
        record = Record(table, deal_of(*hands), (play(0, card, 2, manner=manner),))
        record = replace(record, recollections=(Recollection("sly", 0, HESITATES),))
        match = Match(record, Store(), PATIENT, 1)
        reads = match.watching.readers(match.view)
        assert list(reads) == readers
        assert all(read.way is Manner.HESITANT and read.again for read in reads.values())


def test_characters_bring_what_they_saw_to_the_next_game_and_strangers_bring_nothing():
    for seed in range(3):
        played_out(new_match(Store(), seed, seats=3), nervous=True)
    record = played_out(new_match(Store(), 9, seats=4, **SHORT))
    assert [each.character for each in record.recollections] == ["sly", "minerva"]
    hesitant = record.recollections[0].impression.ways["hesitant"]
    assert hesitant.claims > hesitant.lies > hesitant.truths == 0


@pytest.mark.parametrize("seed", range(3))
def test_nothing_that_is_remembered_of_a_person_was_hidden_from_the_table(seed):
    record = played_out(new_match(Store(), seed, **SHORT), nervous=True)
    deal, actions = twin(record.table.rules, record.deal, record.actions, None, Random(seed))
    other = replace(new_record(record.table, deal), actions=tuple(actions), tells=record.tells)

    def remembered(record):
        (statistics := Statistics()).add(record)
        return statistics.players["You"].impressions

    own = [[view(state, 0).hand for state, _ in replay(each)] for each in (record, other)]
    assert own[0] != own[1]
    assert remembered(record) == remembered(other) != {}
