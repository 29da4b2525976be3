"""A prize of any kind, drawn in a box."""

from bsgame.model.prizes import Kind
from bsgame.ui import art
from bsgame.ui.art import decor
from bsgame.ui.art.frame import GameFrame
from bsgame.ui.art.shelf import keepsake
from bsgame.ui.toolkit.geometry import Box


def draw_prize(ui: GameFrame, kind: Kind, prize_id: str, box: Box) -> None:
    if kind is Kind.ROOM:
        decor.snapshot(ui, box, theme=prize_id, horizon=0.74)
    elif kind is Kind.CARD_BACK:
        ui.put(ui.picture(art.card_back, ui.px(box.h / art.CARD_ASPECT), prize_id), box.center)
    else:
        ui.put(ui.picture(keepsake, prize_id, ui.px(min(box.size))), box.center)
