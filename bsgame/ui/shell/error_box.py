"""A message box of our own. It leans on little of the game, which has just failed."""

import textwrap
import time

import pygame

from bsgame.text.widgets import CLOSE
from bsgame.ui.shell.window import choose_framebuffer, open_display
from bsgame.ui.toolkit import fonts, palette
from bsgame.ui.toolkit.fonts import Face
from bsgame.ui.toolkit.render import text
from bsgame.ui.toolkit.type_scale import Size

_WIDTH, _MARGIN = 680, 28
_LINE = 60
_BUTTON = (140, 46)
# Space and clicks elsewhere are left out: a player in mid-move must not dismiss it unread.
_CLOSING_KEYS = (pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_ESCAPE)
_DEAF_SECONDS = 0.5


def show(title: str, message: str) -> None:
    """Returns when the box is dismissed. Raises `pygame.error` if it could not be seen."""
    try:
        open_display()
        if pygame.display.get_driver() in ("dummy", "offscreen"):
            raise pygame.error("there is no display")
        picture, button = _paint(message, max(1.0, pygame.display.get_desktop_sizes()[0][1] / 1080))
        window = pygame.Window(title, picture.size)
        try:
            choose_framebuffer(window)
            _wait(window, picture, button)
        finally:
            window.destroy()
    finally:
        pygame.display.quit()


def _paint(message: str, scale: float) -> tuple[pygame.Surface, pygame.Rect]:
    width, margin, size = (round(length * scale) for length in (_WIDTH, _MARGIN, Size.BODY))
    lines = [line for part in message.splitlines() for line in textwrap.wrap(part, _LINE) or [""]]
    step = fonts.font(Face.TEXT, size).get_linesize()
    button = pygame.Rect((0, 0), [round(length * scale) for length in _BUTTON])
    button.topright = (width - margin, len(lines) * step + 2 * margin)
    picture = pygame.Surface((width, button.bottom + margin))
    picture.fill(palette.PANEL)
    for row, line in enumerate(lines):
        shown, pixels = text.fitted(line, Face.TEXT, size, width - 2 * margin)
        top = margin + row * step + step // 2 - text.middle_of(shown, Face.TEXT, pixels)
        picture.blit(text.lettering(shown, Face.TEXT, pixels, palette.CREAM), (margin, top))
    pygame.draw.rect(picture, palette.GOLD, button, border_radius=button.h // 4)
    label = fonts.font(Face.BOLD, size).render(CLOSE(), True, palette.NIGHT)
    picture.blit(label, label.get_rect(center=button.center))
    return picture, button


def _wait(window: pygame.Window, picture: pygame.Surface, button: pygame.Rect) -> None:
    listens_at = time.monotonic() + _DEAF_SECONDS
    while True:
        window.get_surface().blit(picture)
        window.flip()
        event = pygame.event.wait(1000)
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            return
        pressed = event.type == pygame.KEYDOWN and event.key in _CLOSING_KEYS
        clicked = event.type == pygame.MOUSEBUTTONUP and button.collidepoint(event.pos)
        if (pressed or clicked) and time.monotonic() >= listens_at:
            return
