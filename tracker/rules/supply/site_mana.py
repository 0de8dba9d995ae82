"""The mana token that a site gives to a hero who starts a turn on it."""

from tracker.rules.engine.play import Play
from tracker.rules.state import sites
from tracker.rules.state.hero import Hero
from tracker.rules.state.traces import Cards


def give(play: Play, hero: Hero) -> None:
    here = play.board.spaces.get(hero.space)
    site = play.site(here) if here else None
    if here and site and (color := site.start_of_turn_mana.get(play.time)) and sites.gives_benefit(play, here):
        play.put(color, Cards.mana_of(hero.id))
        play.say(f"The {sites.title(play, here)} gives a {color} mana token.", "mana")
