"""Hands over the prizes that are won and not yet seen. The title asks, so this imports little."""

from collections.abc import Callable

from bsgame.model.prizes import Kind
from bsgame.ui.shell.app import App


def present_prizes(app: App, then: Callable[[], object] = lambda: None) -> None:
    """Each person's in turn. They count as seen only once taken, so a killed game loses none."""
    if not (unseen := app.store.unseen_prizes()):
        then()
        return
    from bsgame.ui.screens.prizes.moment import show_prizes

    who, prizes = next(iter(unseen.items()))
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
