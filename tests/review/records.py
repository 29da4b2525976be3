"""Records to review: small written ones, and whole games between bots."""

from dataclasses import replace
from random import Random

from bsgame.bots.baselines import BASELINES
from bsgame.core import PRESETS, Call, Claim, Over, Pass, Play, Rank, Rules, Sign, Stand, deal_cards
from bsgame.core.cards import PACK
from bsgame.core.engine import apply, new_game, view
from bsgame.model.characters import characters
from bsgame.model.record import Record
from bsgame.model.table import Player, Table, TableOptions, random_table
from bsgame.model.tells import Hunch, Stare, draw_tell
from tests.games import deal_of, play, random_game

PLAYERS = (Player("You"), Player("Sly", "sly", "easy", "sly"), Player("Duke", "duke", "easy"))
LONG_NAME = "Wilhelmina Montgomery-Wolstenholme the W"

# Steps: 1 your lie stands; 2 Sly is honest and 3 Duke calls wrongly; 4 Duke's lie stands;
# 5 you are honest; 6 Sly lies and 7 you catch it; 8 Duke is honest; 9 you go out.
SHORT_GAME = Record(
    Table(PLAYERS),
    deal_of("5C 8C KC KD", "3C 3D 9H JS", "7D 7H QS"),
    (
        *(play(0, "KC KD", "2"), Stand()),
        *(play(1, "3C 3D", "3"), Call(2)),
        *(play(2, "QS", "4"), Stand()),
        *(play(0, "5C", "5"), Stand()),
        *(play(1, "9H", "6"), Call(0)),
        *(play(2, "7D 7H", "7"), Stand()),
        *(play(0, "8C", "8"), Stand()),
    ),
)

# The same, but at step 6, which is claim 5, Sly shows signs and you stare and mark it.
READ_GAME = replace(
    SHORT_GAME,
    actions=(
        *SHORT_GAME.actions[:8],
        replace(SHORT_GAME.actions[8], signs=(Sign.EAR, Sign.SWALLOW)),
        *SHORT_GAME.actions[9:],
    ),
    hunches=(Hunch(0, 5),),
    stares=(Stare(5, (Sign.GLANCE,)),),
)

# Steps: 1 your joker and five stand; 2 Sly hides a nine under a joker; 3 to 5 all pass, and the
# pile is swept; 6 Sly leads a true three and 7 you call; 8 Sly goes out.
ROUNDS_GAME = Record(
    Table(PLAYERS, PRESETS["bluff"]),
    deal_of("JK 5C 8C KC", "JK 3C 3D 9H", "7D 7H QS"),
    (
        *(play(0, "JK 5C", "5"), Stand()),
        *(play(1, "JK 9H", "5"), Stand()),
        *(Pass(2), Pass(0), Pass(1)),
        *(play(1, "3C", "3"), Call(0)),
        *(play(1, "3D", "3"), Stand()),
    ),
)


def random_record(seed, rules=None, seats=None):
    """Random legal moves between humans."""
    rules, deal, actions, _ = random_game(seed, rules, seats)
    players = tuple(Player(f"Player {seat + 1}") for seat in range(len(deal.hands)))
    return Record(Table(players, rules), deal, tuple(actions))


def played_record(seed, seats=4, rules=None, humans=1, level="medium", style="padder"):
    """A plausible game at a table of characters, played for everyone by baselines."""
    rng = Random(seed)
    table = random_table(humans, seats - humans, level, rules or Rules(), rng)
    deal = deal_cards(table.rules, seats, 0, rng)
    bots = [BASELINES[rng.choice([style, "planner"])](rng) for _ in range(seats)]
    state, actions = new_game(table.rules, deal), []
    while not isinstance(phase := state.phase, Over):
        if isinstance(phase, Claim):
            others = [s for s in range(seats) if view(state, s).options.can_call]
            keen = [
                s
                for s in others
                if bots[s].wants_call(view(state, s)) or rng.random() < 0.15 / seats
            ]
            action = Call(rng.choice(keen)) if keen else Stand()
        else:
            action = bots[phase.seat].take_turn(view(state, phase.seat))
            action = replace(action, manner=rng.choice(list(type(action.manner))))
        actions.append(action)
        state, _ = apply(state, action)
    started = f"2026-03-{1 + seed % 28:02}T20:{seed % 60:02}:00+00:00"
    return Record(table, deal, tuple(actions), id=f"game{seed}x{seats}", started=started)


def with_reading(record, seed=0):
    """The characters show signs at random, and seat 0 marks and stares at some of their plays."""
    rng, seats = Random(seed), record.table.seats
    actions, hunches, stares, claims = [], [], [], 0
    for action in record.actions:
        claims += isinstance(action, Play)
        if isinstance(action, Play) and (bot := seats[action.seat].bot):
            own = list(characters()[bot].signs)
            action = replace(action, signs=tuple(rng.sample(own, rng.randint(0, 2))))
            if rng.random() < 0.3:
                hunches.append(Hunch(0, claims))
                stares.append(Stare(claims, tuple(rng.sample(own, 2))))
        actions.append(action)
    tells = tuple(draw_tell(player.bot, rng) for player in seats if player.bot)
    read = {"tells": tells, "hunches": tuple(hunches), "stares": tuple(stares[:3])}
    return replace(record, actions=tuple(actions), **read)


def with_options(record, **options):
    return replace(record, table=replace(record.table, options=TableOptions(**options)))


def long_bluff(count):
    """You go out at once, with that many cards."""
    laid = PACK[-count:]
    deal = replace(deal_of("2C", "3C"), hands=(laid, PACK[:1]))
    return Record(Table(PLAYERS[:2]), deal, (Play(0, laid, Rank.TWO, count), Stand()))


def with_long_names(record):
    seats = tuple(replace(player, name=LONG_NAME) for player in record.table.seats)
    return replace(record, table=replace(record.table, seats=seats))


def cut_short(record, actions):
    return replace(record, actions=record.actions[:actions])
