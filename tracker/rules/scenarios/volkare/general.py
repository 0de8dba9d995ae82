"""What Volkare's Return and Volkare's Quest share: his set-up, his place on the map, the goal and the bonus."""

from collections.abc import Iterable

from tracker.catalog.base import BASIC_COLORS
from tracker.catalog.scenarios import Scoring, Terms
from tracker.game import hexes, unknown
from tracker.game.events import Task
from tracker.game.setup import Setup
from tracker.notation.names import counted
from tracker.rules import exploring, scoring
from tracker.rules.board import Space
from tracker.rules.combat.arithmetic import Foe
from tracker.rules.combat.state import Combat
from tracker.rules.play import Play
from tracker.rules.position import VOLKARE, Position
from tracker.rules.refusal import Refusal
from tracker.rules.scenarios.volkare import army, attacks, frightening, state
from tracker.rules.scoring import Term
from tracker.rules.special import Host, Piece

_EMPTY_CAMP: dict[str, object] = {
    "kind": "inhabited",
    "text": "Volkare sets out from here. Otherwise it is an empty space that costs Move 2.",
    **dict.fromkeys(("enemies_from", "drawn", "face_up", "interact")),
    **dict.fromkeys(("cooperative", "retreat", "reaches_adjacent", "counts_as_keep_for_leader"), False),
    **dict.fromkeys(("hand_limit_per_keep", "influence_per_shield"), 0),
    "recruits": (),
    "pursuit": (),
    "prices": {},
}


def difficulty(setup: Setup, terms: Terms) -> tuple[int, int]:
    """The combat level and the race level, each counted from 0."""
    combat, race = terms.combat_levels, terms.race_levels
    return combat.index(setup.combat_level or combat[0]), race.index(setup.race_level or race[0])


class Volkare(army.VolkareFights):
    """Each scenario adds how he moves."""

    def step(self, play: Play, color: str, *, second: bool) -> None:
        """Take one step for a card of this colour."""
        raise NotImplementedError

    def hunts(self, pos: Position) -> bool:
        """Whether a red card is a hunt. Otherwise it counts as blue."""
        return True

    def out_of_cards(self, play: Play) -> None:
        play.say("Volkare's deck is empty, and he stays where he is.", "volkare")

    def progress(self, pos: Position) -> list[str]:
        """How near he is to winning."""
        return []

    def march(self, play: Play, color: str, steps: int) -> None:
        """Each step is resolved before the next is taken."""
        play.next(*(Task("volkare-step", subject=subject) for subject in (color, f"{color} second")[:steps]))

    def walk(self, play: Play, direction: str, why: str = "") -> None:
        """Move his figure one space."""
        start = state.at(play)
        play.set("turn.volkare-from", hexes.write_pair(start))
        play.set("volkare.at", hexes.write_pair(hexes.step(start, direction)))
        play.say(f"Volkare moves {direction} to {state.where(play, state.at(play))}{why}.", "volkare")

    def fall_upon(self, play: Play) -> None:
        """Attack whoever stands where he has just stepped."""
        space = play.board.by_hex.get(state.at(play))
        if space and (heroes := [key for key in attacks.heroes_at(play, space) if key in play.heroes_on(space)]):
            attacks.attack(play, space, heroes)

    def triumph(self, play: Play, how: str) -> None:
        play.say(f"{how} The heroes have lost.", "volkare")
        play.next(Task("end-game"))

    def adjust(self, setup: Setup, terms: Terms) -> Terms:
        levels = terms.city_levels or (terms.city_level_by_combat[difficulty(setup, terms)[0]],)
        return terms.model_copy(update={"city_levels": levels, "sites": terms.sites | {state.CAMP: _EMPTY_CAMP}})

    def set_up(self, play: Play) -> None:
        terms, (combat, race) = play.terms, difficulty(play.setup, play.terms)
        slot = terms.camp_slot or (0, 1)
        exploring.place(play, state.CAMP, slot)
        play.put(VOLKARE, "round.order")
        play.set("volkare.at", hexes.write_pair(hexes.centre(slot)))
        play.say(f"Lay Volkare's camp, with Volkare on it: {terms.camp_text}", "volkare")
        play.set("volkare.level", terms.volkare_level_by_combat[combat])
        army.raise_army(play, state.ARMY, terms.volkare_level_by_combat[combat])
        basic = play.catalog.deck_of(play.setup.dummy or play.setup.heroes[0], play.setup.sets)
        deck = [f"{play.catalog.cards[card].colors[0]}-action" for card in basic]
        deck += [f"{color}-spell" for color in BASIC_COLORS] + [state.WOUND] * terms.wounds_by_race[race]
        play.fill(state.DECK, sorted(deck))
        wounds = counted(terms.wounds_by_race[race], "wound")
        play.say(f"His deck is {len(basic)} basic actions, the four competitive spells and {wounds}.", "volkare")
        play.next(Task("populate", subject=state.CAMP))

    def start_round(self, play: Play) -> None:
        frightening.mark(play)

    def host(self, pos: Position, space: Space) -> Host | None:
        if not pos.game.at(state.ARMY) or space.at != state.at(pos):
            return None
        site = pos.site(space)
        return Host(VOLKARE, state.ARMY, "volkare-assault", fortified=bool(site and site.fortified))

    def enemy_defeated(self, play: Play, combat: Combat, foe: Foe) -> None:
        if combat.commander == VOLKARE and foe.role == "garrison":
            play.add("volkare.kills", 1)

    def battle_over(self, play: Play, commander: str, space: Space) -> None:
        super().battle_over(play, commander, space)
        if troops := state.army(play):
            play.say(f"Volkare has {counted(len(troops), 'troop')} left.", "volkare")
        else:
            play.say("Volkare falls with his last troop: take his figure off the map.", "volkare")

    def goal_met(self, pos: Position) -> bool:
        return state.is_beaten(pos)

    def score_terms(self, pos: Position) -> Iterable[Term]:
        points, (combat, race) = pos.terms.scoring or Scoring(), difficulty(pos.setup, pos.terms)
        bonus = points.volkare_bonus_by_combat[combat] + points.volkare_per_card * len(pos.game.at(state.DECK))
        total = int(bonus * points.volkare_multiplier_by_race[race])
        yield scoring.shared("Volkare defeated", total * state.is_beaten(pos))

    def faults(self, pos: Position) -> Iterable[str]:
        yield from super().faults(pos)
        if not set(pos.game.at(state.DECK) + pos.game.at(state.DISCARD)) <= set(state.CARDS):
            yield "Volkare holds a card that is not known"
        if hexes.distance(state.at(pos), (0, 0)) > state.FARTHEST:
            yield "Volkare is far off the map"
        for color in frightening.colors(pos):
            card = pos.game.word(f"volkare.slot.{color}")
            if card and unknown.is_known(card) and card not in pos.catalog.units:
                yield f"the {color} slot holds {card}, which is not known"

    def pieces(self, pos: Position) -> list[Piece]:
        troops = state.army(pos)
        return [Piece(VOLKARE, "Volkare", state.at(pos), troops, figure=True, place=state.ARMY)] if troops else []

    def status(self, pos: Position) -> list[str]:
        deck = pos.game.at(state.DECK)
        if not (troops := state.army(pos)):
            return [f"Volkare is defeated, with {counted(len(deck), 'card')} left"]
        return [
            f"Volkare, level {pos.game.number('volkare.level')}, at {state.where(pos, state.at(pos))}",
            *self.progress(pos),
            f"Army of {len(troops)}: {state.army_text(pos, troops)}",
            f"Deck of {len(deck)}: {state.cards_text(deck)}",
            f"Marked units: {frightening.marks_text(pos)}",
        ]


def rules_of(pos: Position) -> Volkare:
    if not isinstance(pos.special, Volkare):
        raise Refusal("Volkare does not march in this game.", "volkare")
    return pos.special
