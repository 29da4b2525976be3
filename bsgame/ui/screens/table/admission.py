"""The one gate between a table that a file may have described and the making of its bots."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial

from bsgame.bots.roster import check_bot_name, is_own_bot
from bsgame.bots.seat import bot_error
from bsgame.core import InputError
from bsgame.core.parsing import read_choice
from bsgame.model.characters import CHARACTER_IDS
from bsgame.model.level import Level
from bsgame.model.seating import character_player
from bsgame.model.table import Player, Table, told_apart
from bsgame.text import admission as words
from bsgame.text.bot_faults import LEVEL_OF, NOT_A_FACTORY
from bsgame.text.names import short_name
from bsgame.text.rules import sentence
from bsgame.ui.screens.common.confirm import Answer, ConfirmScene
from bsgame.ui.screens.table.bot_trial import BotTrialScene
from bsgame.ui.shell.app import App
from bsgame.ui.toolkit.widgets import Style

# A longer name would not fit in the question, which must show all that is agreed to.
_LONGEST_NAME = 120


def admit(
    app: App,
    table: Table,
    then: Callable[[Table], object],
    allowed: frozenset[str] = frozenset(),
    other_answers: Sequence[Answer] = (),
    failed: Mapping[str, InputError] = {},
) -> None:
    """Go on with a table whose every bot can play, and runs no code but what was `allowed`.

    The safe answer comes last, where the focus is. Esc gives no answer, and nothing follows.
    """
    again = partial(admit, app, then=then, other_answers=other_answers, failed=failed)
    for seat, player in enumerate(table.seats):
        if player.bot is None:
            continue
        if _would_run_code(player.bot) and player.bot not in allowed:
            go_on = partial(again, table, allowed=allowed | {player.bot})
            run = partial(_try_out, app, player.bot, go_on, failed)
            title, answers = words.RUN_QUESTION(), [Answer(words.RUN(), run, Style.DANGER)]
            message = words.RUN_WARNING(bot=player.bot, module=player.bot.partition(":")[0])
        elif error := failed.get(player.bot) or _fault(player, player.bot in allowed):
            title, message, answers = words.CANNOT_SEAT(), sentence(error), [*other_answers]
        else:
            continue
        instead = partial(again, _with_a_character(table, seat), allowed=allowed)
        answers.append(Answer(words.SEAT_A_CHARACTER(), instead, Style.PRIMARY))
        app.push(ConfirmScene(app, title, message, answers))
        return
    then(replace(table, seats=told_apart(table.seats)))


def own_bots(table: Table) -> frozenset[str]:
    return frozenset(player.bot for player in table.seats if player.bot and is_own_bot(player.bot))


def _try_out(
    app: App, bot: str, go_on: Callable[..., object], failed: Mapping[str, InputError]
) -> None:
    def tried(fault: InputError | None) -> None:
        go_on(failed={**failed, bot: fault} if fault else failed)

    app.push(BotTrialScene(app, bot, tried))


def _would_run_code(bot: str) -> bool:
    """Any other own bot is refused unseen."""
    names = bot.replace(":", ".", 1).split(".")
    return is_own_bot(bot) and len(bot) <= _LONGEST_NAME and all(map(str.isidentifier, names))


def _fault(player: Player, allowed: bool) -> InputError | None:
    bot = player.bot or ""
    if is_own_bot(bot) and not allowed:
        return bot_error(bot, NOT_A_FACTORY)
    try:
        # An own bot has been tried out already, or vouched for.
        if not is_own_bot(bot):
            check_bot_name(bot)
        read_choice(LEVEL_OF(character=short_name(player.name)), player.level or "medium", Level)
    except InputError as error:
        return error
    return None


def _with_a_character(table: Table, seat: int) -> Table:
    """The one that the seat already looks like, if it is free."""
    player, others = table.seats[seat], (*table.seats[:seat], *table.seats[seat + 1 :])
    taken = {name for other in others for name in (other.bot, other.face)}
    wished = [who for who in (player.bot, player.face) if who and who in CHARACTER_IDS]
    who = min([*wished, *CHARACTER_IDS], key=taken.__contains__)
    levels = (other.level for other in (player, *others) if other.level in list(Level))
    character = character_player(who, next(levels, None) or Level.MEDIUM)
    return replace(table, seats=(*others[:seat], character, *others[seat:]))
