"""The faces, rooms and card backs that there are, by their ids in assets/, and their names."""

from bsgame.language import Phrase

PRIZES = Phrase("Prizes")
ON_THE_SHELF = Phrase("{won} of {keepsakes} keepsakes")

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
    "kitchen": Phrase("Kitchen", "room"),
    "snug": Phrase("Snug", "room"),
    "back-room": Phrase("Back room", "room"),
    "conservatory": Phrase("Conservatory", "room"),
    "library": Phrase("Library", "room"),
    "ballroom": Phrase("Ballroom", "room"),
    "cellar": Phrase("Cellar", "room"),
    "top-table": Phrase("Top table", "room"),
}
CARD_BACKS = {
    "crimson": Phrase("Crimson bull"),
    "midnight": Phrase("Midnight moon"),
    "masquerade": Phrase("Masquerade"),
    "lucky": Phrase("Lucky leaf"),
    "peacock": Phrase("Peacock’s eye"),
    "royal": Phrase("Royal purple"),
    "laurels": Phrase("Golden laurels"),
}
