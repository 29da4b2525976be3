"""What `bsgame --self-test` says: that it passed, or where it failed."""

from bsgame.language import Phrase

PASSED = Phrase(
    "The self-test passed: {assets} assets, and a game of {plays} plays "
    "from the title to its review."
)
STARTING = Phrase("The self-test failed while starting: {error}")
READING = Phrase("The self-test failed while reading {file}: {error}")
SOUND = Phrase("The self-test failed while loading the sound {file}: {error}")
FONT = Phrase("The self-test failed while loading the font {file}: {error}")
CARDS = Phrase("The self-test failed while drawing the cards: {error}")
FACE = Phrase("The self-test failed while drawing the face {face}: {error}")
ROOM = Phrase("The self-test failed while drawing the room: {error}")
CHARACTERS = Phrase("The self-test failed while loading the characters and the ladder: {error}")
LICENCES = Phrase("The self-test failed while loading the licences: {error}")
SETTING_UP = Phrase("The self-test failed while setting the table: {error}")
PLAYING = Phrase("The self-test failed while playing a game: {error}")
REVIEWING = Phrase("The self-test failed while reviewing the game: {error}")
SCREEN = Phrase("The self-test failed while opening the {screen} screen: {error}")
SAVED_GAME = Phrase("The self-test failed while reading the saved game: {error}")
