"""Each visit's room. The goldfish pond is Kitten Fishing's own."""

from game.text.views import Room

ROOMS = {
    "ten": Room("bao", "kite", "drum"),
    "row": Room("outdoors", "blossom", "kite"),
    "pond": Room(),
    "thief": Room("outdoors", "lanterns", "chillies"),
    "three": Room("mei", "steamer", "chillies"),
    "aces": Room("fu", "abacus", "blessing"),
    "four": Room("fu", "steamer", "blessing"),
    "fives": Room("fu", "teapot", "scroll"),
    "peek": Room("lin", "scroll", "blossom"),
    "starter": Room("outdoors", "bamboo", "bamboo"),
    "chains": Room("night", "lanterns", "lanterns"),
    "ledger": Room("lan", "blessing", "teapot"),
    "duel": Room("lan", "moon-window", "blossom"),
}
