"""What the faces, rooms and card backs are called, by their ids in the art."""

from bsgame.language import Phrase

FACES = {
    "sly": Phrase("Fox", "face"),
    "minerva": Phrase("Owl", "face"),
    "duke": Phrase("Bull", "face"),
    "clover": Phrase("Rabbit", "face"),
    "bruno": Phrase("Bear", "face"),
    "velvet": Phrase("Cat", "face"),
    "bandit": Phrase("Raccoon", "face"),
    "truffle": Phrase("Pig", "face"),
    "baron": Phrase("Frog", "face"),
    "hound": Phrase("Hound", "face"),
    "mouse": Phrase("Mouse", "face"),
    "penguin": Phrase("Penguin", "face"),
    "ram": Phrase("Ram", "face"),
}
ROOMS = {
    "emerald": Phrase("Emerald club"),
    "sapphire": Phrase("Sapphire lounge"),
    "claret": Phrase("Claret parlour"),
}
CARD_BACKS = {
    "crimson": Phrase("Crimson bull"),
    "midnight": Phrase("Midnight moon"),
    "masquerade": Phrase("Masquerade"),
}
