"""Hands over the prizes that are won and not yet seen. The title asks, so this imports little."""

from collections.abc import Callable

from bsgame.model.prizes import Kind
from bsgame.storage.store import Store
from bsgame.ui.shell.app import App


def present_prizes(app: App, then: Callable[[], object] = lambda: None) -> None:
    """Each person's in turn. They count as seen only once taken, so a killed game loses none."""
    unseen = app.store.unseen_prizes()
    if not (here := [who for who in unseen if _is_here(app.store, who)]):
        then()
        return
    from bsgame.ui.screens.prizes.moment import show_prizes

    who, prizes = here[0], unseen[here[0]]
    # Keepsakes come first, and each has its own moment. Rooms and backs share the last.
    if any(prize.kind is Kind.KEEPSAKE for prize in prizes[1:]):
        prizes = prizes[:1]

    def take() -> None:
        casebook = app.store.casebook(who)
        casebook.prizes_seen += [prize.id for prize in prizes]
        app.store.save_casebook(who, casebook)
        app.pop()
        present_prizes(app, then)

    show_prizes(app, app.store.people().player(who), prizes, take)


def _is_here(store: Store, who: str) -> bool:
    """Whoever is playing, and those at the last game. Others' prizes wait until they come."""
    last = [player for game in store.past_games(limit=1) for player in game.players]
    return any(p.is_human and p.person_id == who for p in (store.lone_player(), *last))
