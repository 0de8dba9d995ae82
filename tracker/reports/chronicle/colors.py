"""The chronicle's colours, chosen for a light page and for paper."""

INK, PAPER = "#2b2620", "#fffdf7"
TERRAIN = {
    "plains": "#c9dc94",
    "hills": "#d6b884",
    "forest": "#7fae7b",
    "wasteland": "#bd9f94",
    "desert": "#f3dd96",
    "swamp": "#9aac98",
    "city": "#ddd6cb",
    "lake": "#9cc8e6",
    "ocean": "#7fb0d6",
    "mountain": "#a9a7ad",
}
MANA = {"red": "#c0392b", "blue": "#2466b3", "green": "#2e7d3a", "white": "#ffffff"}
TOKENS = MANA | {"gray": "#7b7f86", "violet": "#7a4aa3", "brown": "#85562c", "ruins": "#e9b929"}
_HEROES = {
    "arythea": "#b02a30",
    "goldyx": "#1d7a46",
    "norowas": "#2f83b5",
    "tovak": "#3a4468",
    "wolfhawk": "#7b3fa0",
    "krang": "#a8641c",
    "braevalar": "#6b8012",
}


def of_hero(key: str) -> str:
    return _HEROES.get(key, INK)
