from dataclasses import replace
from functools import cache
from random import Random

import pytest

from bsgame.core import Call, Manner, Play, Rules, Stand, Tempo
from bsgame.model.characters import CHARACTER_IDS
from bsgame.model.impressions import Read
from bsgame.model.record import Record
from bsgame.model.settings import Chatter
from bsgame.talk.conversation import LATELY, Conversation, Cue
from bsgame.talk.lines import Occasion, voice_of
from tests.games import deal_of, play, random_game
from tests.talk.company import Company, histories, refers, simulated, table_with
from tests.talk.test_lines import LINES

MINDS = ("planner", "padder", "caller", "honest")
DEAL = deal_of("KC KD KH QC QD QH", "2C 2D JC JD JH", "9C 9D 9H 8C 8D")
# Sly catches the person three times running.
THREE_CATCHES = (
    *(play(0, "KC", 2), Call(1), play(1, "JC", 3), Stand(), play(2, "9C", 4), Stand()),
    *(play(0, "KC", 5), Call(1), play(1, "JD", 6), Stand(), play(2, "9D", 7), Stand()),
    *(play(0, "KC", 8), Call(1)),
)


@cache
def game(seed, seats=4):
    minds = Random(seed).choices(MINDS, k=seats)
    table = table_with(CHARACTER_IDS[: seats - 1], rules=Rules(play_limit=100))
    return simulated(table, minds, seed)


def recast(record, cast, name="You"):
    return replace(record, table=table_with(cast, name, record.table.rules))


def talk_after(actions, name="You", earlier=(), seed=0):
    """The conversation, and what is said about the last action."""
    steps = histories(Rules(), DEAL, actions)
    table = table_with(["sly", "duke"], name)
    talk = Conversation(table, steps[max(0, len(steps) - 2)], {}, earlier, [], Random(seed))
    return talk, talk.follow(steps[-1])


def test_the_most_specific_line_wins_unless_it_was_heard_lately():
    best = talk_after(THREE_CATCHES)[1][-1]
    assert best.text == "Three in a row. I should charge for this."
    since = [[]] * (LATELY - 1)
    assert best not in talk_after(THREE_CATCHES, earlier=[[best.line.key], *since])[1]
    assert best in talk_after(THREE_CATCHES, earlier=[[best.line.key], *since, []])[1]


@pytest.mark.parametrize(
    ("name", "called"),
    [
        ("You", "friend"),
        ("Ada", "Ada"),
        ("{you} {0} {", "{you} {0} {"),
        ("%s\n\\", "%s \\"),
        ("Wolfeschlegelsteinhausenbergerdorff", "Wolfeschlegelst…"),
    ],
)
def test_a_name_stays_text(name, called):
    greetings = {talk_after((), name, seed=seed)[0].greeting().text for seed in range(20)}
    assert f"Sit, {called}. First swindle’s free." in greetings


def test_the_player_with_no_name_is_never_spoken_of_as_you():
    company = Company()
    said = [r for seed in range(12) for r, _ in company.play(game(seed)) if r.cue.them == 0]
    assert len(said) > 30
    assert [r.text for r in said if "name" in r.line.blanks or ", You" in r.text] == []


def test_a_character_answers_only_one_who_has_just_named_it():
    company = Company()
    said = [remark for seed in range(6) for remark, _ in company.play(game(seed))]
    answers = [(said[n - 1], r) for n, r in enumerate(said) if r.cue.occasion is Occasion.RETORT]
    assert len(answers) > 5
    for dig, answer in answers:
        assert (dig.cue.seat, dig.cue.them) == (answer.cue.them, answer.cue.seat)
        assert dig.facts["name"] in dig.text and answer.facts["name"] in answer.text


@pytest.mark.parametrize("way", [*Manner, *Tempo])
def test_a_read_names_the_way_and_recalls_a_lie_only_if_the_last_was_made_so(way):
    for again in (False, True):
        talk, _ = talk_after(THREE_CATCHES[:1])
        assert talk.reading(0, {1: Read(way, 0.2, again)}) is None
        remark = talk.reading(0, {1: Read(way, 2.0, again), 2: Read(way, -2.0, again)})
        assert remark.cue.seat == 1 and remark.line.when.startswith(f"way = {way}")
        assert again or "again" not in remark.line.when
        assert talk.reading(0, {2: Read(way, 2.0, again)}) is None


def test_the_setting_turns_the_talk_down_to_what_a_player_needs():
    def heard(chatter):
        return [
            remark.cue.occasion
            for seed in range(8)
            for remark, _ in Company(chatter=chatter).play(game(seed), stares=1)
        ]

    full, less, quiet = map(heard, Chatter)
    plays = sum(isinstance(a, Play) for seed in range(8) for a in game(seed).actions)
    assert len(quiet) < len(less) < 0.65 * len(full) and len(full) < 0.6 * plays
    assert set(quiet) == {Occasion.READ, Occasion.STARED, Occasion.WIN, Occasion.LOSE}


def test_a_character_answers_one_stare_a_game_with_the_line_heard_longest_ago():
    stares = [line.key for line in voice_of("sly").lines[Occasion.STARED]]
    talk, _ = talk_after((), earlier=[[key] for key in stares])
    assert talk.prompted(Cue(Occasion.STARED, 1, 0)).line.key == stares[0]
    assert talk.prompted(Cue(Occasion.STARED, 1, 0)) is None
    assert talk.prompted(Cue(Occasion.STARED, 2, 0))


@pytest.mark.parametrize("first", [0, 3, 6])
def test_a_fifth_game_with_the_same_three_is_fresh_and_to_the_point(first):
    company, cast = Company(), CHARACTER_IDS[first : first + 3]
    games = [recast(game(first + n), cast) for n in range(5)]
    said = [[r for r, _ in company.play(record, range(0, 200, 25), 3)] for record in games]
    keys = [[remark.line.key for remark in remarks] for remarks in said]
    assert all(len(set(heard)) == len(heard) >= 10 for heard in keys)
    assert len(set(keys[-1]) & set().union(*keys[:-1])) <= 0.3 * len(keys[-1])
    every = [remark for remarks in said for remark in remarks]
    assert sum(map(refers, every)) >= len(every) / 3


def test_every_line_is_reached_in_real_play():
    house = Rules(packs=4, discard_fours=True, jump_in=3, passing="always", play_limit=30)
    games = [game(seed, 3) for seed in range(50)]
    for seed in range(8):
        _, deal, actions, _ = random_game(seed, house, 3)
        games.append(Record(table_with(CHARACTER_IDS[:2], rules=house), deal, tuple(actions)))
    # A guess at a tell is answered away from the table.
    guesses = (Occasion.TELL_NAMED, Occasion.TELL_MISSED)
    unsaid = {line.key: line for line in LINES if line.occasion not in guesses}
    rng, company = Random(0), Company()
    for visit in range(900):
        # Some greetings are for a newcomer.
        company = company if visit % 3 else Company(visit)
        who = rng.choice(list(unsaid.values())).character
        cast = rng.sample([who, rng.choice([c for c in CHARACTER_IDS if c != who])], 2)
        for record in rng.sample(games, 5):
            for remark, _ in company.play(recast(record, cast, "Ada"), stares=1):
                unsaid.pop(remark.line.key, None)
        if not unsaid:
            break
    assert [f"{line.character}: {line.english}" for line in unsaid.values()] == []
