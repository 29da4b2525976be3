"""A frame that can draw the game's rooms, faces and cards, as the settings have them."""

from collections.abc import Callable, Collection, Iterable

from bsgame.core import Card, Sign
from bsgame.model.settings import Settings
from bsgame.ui import art
from bsgame.ui.art.seating import title_seats, title_shelf
from bsgame.ui.art.shelf import Shelf, shelf
from bsgame.ui.art.signs import frames_at, next_frame_in
from bsgame.ui.toolkit.frame import Frame
from bsgame.ui.toolkit.geometry import Box, Point
from bsgame.ui.toolkit.navigation import Device
from bsgame.ui.toolkit.palette import Colour
from bsgame.ui.toolkit.render import shapes
from bsgame.ui.toolkit.render.pictures import Picture, Pictures


class GameFrame(Frame):
    def __init__(
        self,
        pixels: tuple[int, int],
        pictures: Pictures,
        settings: Settings,
        now: float,
        device: Device = Device.MOUSE,
        key_labels: Callable[[str, Device], str] = lambda command, device: "",
    ) -> None:
        super().__init__(pixels, pictures, now, settings.text_size / 100, device, key_labels)
        self.settings = settings

    @property
    def appearance(self) -> object:
        return self.pixels, self.zoom, self.settings

    def backdrop(self) -> None:
        with self.zoomed(1):
            furniture = self.furniture(title_seats(self), title_shelf(self))
        self._put(self.picture(art.room, self.pixels, self.settings.theme, furniture), 0, 0)

    def furniture(
        self, portraits: Iterable[Box], shelf: Shelf | None = None
    ) -> tuple[art.Hung, ...]:
        """What hangs on the wall beside the shelf, and behind those who sit at `portraits`."""
        sitters = tuple(tuple(map(self.px, box)) for box in portraits)
        return art.furnish(self.pixels, sitters, tuple(map(self.px, shelf.box)) if shelf else ())

    def shelf(self, place: Shelf, theme: str, won: tuple[str, ...], alpha: float = 1.0) -> None:
        box = Box(place.box)
        size = self.px(box.w), self.px(box.h)
        self.put(self.picture(shelf, size, place.across, theme, won), box.center, alpha)

    def head(
        self, face: str | None, centre: Point, size: float, mood: art.Mood = art.Mood.NEUTRAL
    ) -> None:
        self.put(self.picture(art.head_icon, known_face(face), self.px(size), mood), centre)

    def portrait(
        self,
        face: str | None,
        box: Box,
        mood: art.Mood = art.Mood.NEUTRAL,
        gaze: tuple[int, int] = (0, 0),
        blink: bool = False,
    ) -> None:
        looks = (known_face(face), self.px(box.w), mood, gaze, blink)
        self.put(self.picture(art.portrait, *looks), box.center)

    def signing(
        self,
        face: str | None,
        box: Box,
        signs: Collection[Sign],
        age: float | None = None,
        mood: art.Mood = art.Mood.NEUTRAL,
    ) -> None:
        """A portrait that has been showing `signs` for `age` seconds, or with None holds them."""
        if self.settings.reduced_motion or not signs:
            age = None
        if age is not None:
            self.redraw_in(next_frame_in(age))
        looks = (known_face(face), self.px(box.w), mood, (0, 0), False, frames_at(signs, age))
        self.put(self.picture(art.portrait, *looks, bool(signs)), box.center)

    def card_picture(
        self, card: Card | None, width: float, degrees: float = 0, big: bool = False
    ) -> Picture:
        """A card's face, or with None the back. Where text is enlarged, `big` doubles its index."""
        if card is not None:
            inks = (self.settings.four_colour, self.settings.high_contrast)
            flat = self.picture(art.card_face, card, self.px(width), *inks, big and self.compact)
        else:
            flat = self.picture(art.card_back, self.px(width), self.settings.card_back)
        return self.picture(shapes.rotated, flat, degrees) if degrees else flat

    def card(
        self, card: Card | None, centre: Point, width: float, degrees: float = 0, big: bool = False
    ) -> None:
        self.put(self.card_picture(card, width, degrees, big), centre)

    def fill(self, colour: Colour) -> Colour:
        """What a panel of this colour is filled with, for a picture that has to match it."""
        return colour


def known_face(face: str | None) -> str:
    """Records may name no face, or one that this version lacks."""
    return face if face is not None and face in art.FACES else "hound"
