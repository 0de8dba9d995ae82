"""What Volkare's Return and Volkare's Quest share: his set-up, his place on the map, the goal and the bonus."""

from collections.abc import Iterable

from tracker.catalog.base import BASIC_COLORS
from tracker.catalog.scenarios import Terms
from tracker.game import hexes, unknown
from tracker.game.events import Task, TaskKind
from tracker.game.keys import Place
from tracker.game.setup import Setup
from tracker.rules.engine import scoring
from tracker.rules.engine.play import Play
from tracker.rules.engine.scoring import Term
from tracker.rules.land import exploring
from tracker.rules.state import tasks
from tracker.rules.state.arithmetic import Foe
from tracker.rules.state.board import Space
from tracker.rules.state.combat import Combat
from tracker.rules.state.figures import Count, Figures, OfTable
from tracker.rules.state.position import Position
from tracker.rules.state.refusal import Refusal
from tracker.rules.state.special import Host, Piece
from tracker.rules.volkare import army, attacks, frightening, his_tasks, standing
from tracker.rules.volkare.standing import VOLKARE, General
from tracker.wording import counted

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
_DEFEATED = OfTable(
    "volkare-defeated", "Volkare defeated", "Whether his whole army has fallen.", standing.is_beaten, yes_no=True
)
_CARDS_LEFT = OfTable(
    "volkare-cards",
    "Cards in Volkare's deck",
    "Those that are not yet flipped. They count only if he is defeated.",
    lambda pos: len(pos.game.at(standing.DECK)),
)


def difficulty(setup: Setup, terms: Terms) -> tuple[int, int]:
    """The combat level and the race level, each counted from 0."""
    combat, race = terms.combat_levels, terms.race_levels
    return combat.index(setup.combat_level or combat[0]), race.index(setup.race_level or race[0])


class Volkare(army.VolkareFights):
    """The rules that hold wherever he marches. Each scenario adds how he moves."""

    marks_units = True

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
        play.next(*(Task(his_tasks.STEP, subject=subject) for subject in (color, f"{color} second")[:steps]))

    def walk(self, play: Play, direction: str, why: str = "") -> None:
        """Move his figure one space."""
        start = standing.at(play)
        play.set(General.came_from, hexes.write_pair(start))
        play.set(General.spot, hexes.write_pair(hexes.step(start, direction)))
        play.say(f"Volkare moves {direction} to {standing.where(play, standing.at(play))}{why}.", "volkare")

    def fall_upon(self, play: Play) -> None:
        """Attack whoever stands where he has just stepped."""
        space = play.board.by_hex.get(standing.at(play))
        if space and (heroes := [key for key in attacks.heroes_at(play, space) if key in play.heroes_on(space)]):
            attacks.attack(play, space, heroes)

    def triumph(self, play: Play, how: str) -> None:
        play.say(f"{how} The heroes have lost.", "volkare")
        play.next(Task(tasks.END_GAME))

    def adjust(self, setup: Setup, terms: Terms) -> Terms:
        levels = terms.city_levels or (terms.city_level_by_combat[difficulty(setup, terms)[0]],)
        return terms.model_copy(update={"city_levels": levels, "sites": terms.sites | {standing.CAMP: _EMPTY_CAMP}})

    def set_up(self, play: Play) -> None:
        terms, (combat, race) = play.terms, difficulty(play.setup, play.terms)
        slot = terms.camp_slot or (0, 1)
        exploring.place(play, standing.CAMP, slot)
        play.put(VOLKARE, Position.order)
        play.set(General.spot, hexes.write_pair(hexes.centre(slot)))
        play.say(f"Lay Volkare's camp, with Volkare on it: {terms.camp_text}", "volkare")
        play.set(General.level, terms.volkare_level_by_combat[combat])
        army.raise_army(play, standing.ARMY, terms.volkare_level_by_combat[combat])
        basic = play.catalog.deck_of(play.setup.dummy or play.setup.heroes[0], play.setup.sets)
        deck = [f"{play.catalog.cards[card].colors[0]}-action" for card in basic]
        deck += [f"{color}-spell" for color in BASIC_COLORS] + [standing.WOUND] * terms.wounds_by_race[race]
        play.fill(standing.DECK, sorted(deck))
        wounds = counted(terms.wounds_by_race[race], "wound")
        play.say(f"His deck is {len(basic)} basic actions, the four competitive spells and {wounds}.", "volkare")
        play.next(Task(tasks.POPULATE, subject=standing.CAMP))

    def start_round(self, play: Play) -> None:
        frightening.mark(play)

    def turn_of(self, who: str) -> TaskKind | None:
        return his_tasks.TURN if who == VOLKARE else None

    def whereabouts(self, pos: Position, place: Place) -> str:
        return "in Volkare's army" if place == standing.ARMY else ""

    def host(self, pos: Position, space: Space) -> Host | None:
        if not pos.game.at(standing.ARMY) or space.at != standing.at(pos):
            return None
        site = pos.site(space)
        return Host(VOLKARE, standing.ARMY, "volkare-assault", fortified=bool(site and site.fortified))

    def attends_partly(self, pos: Position, hero: str) -> bool:
        return attacks.attends_partly(pos, hero)

    def enemy_defeated(self, play: Play, combat: Combat, foe: Foe) -> None:
        if combat.commander == VOLKARE and foe.role == "garrison":
            play.add(General.kills, 1)

    def battle_over(self, play: Play, commander: str, space: Space) -> None:
        super().battle_over(play, commander, space)
        if troops := standing.army(play):
            play.say(f"Volkare has {counted(len(troops), 'troop')} left.", "volkare")
        else:
            play.say("Volkare falls with his last troop: take his figure off the map.", "volkare")

    def goal_follows(self, figures: Figures) -> bool:
        return bool(figures.table(_DEFEATED))

    def counts(self, figures: Figures) -> Iterable[Count]:
        return _DEFEATED, _CARDS_LEFT

    def score_terms(self, figures: Figures) -> Iterable[Term]:
        points, (combat, race) = figures.scoring, difficulty(figures.setup, figures.terms)
        bonus = points.volkare_bonus_by_combat[combat] + points.volkare_per_card * figures.table(_CARDS_LEFT)
        total = int(bonus * points.volkare_multiplier_by_race[race])
        yield scoring.shared("Volkare defeated", total if figures.table(_DEFEATED) else 0)

    def faults(self, pos: Position) -> Iterable[str]:
        yield from super().faults(pos)
        if not set(pos.game.at(standing.DECK) + pos.game.at(standing.DISCARD)) <= set(standing.CARDS):
            yield "Volkare holds a card that is not known"
        general = General(pos.game)
        if not {*general.targets, *general.defenders} <= set(pos.setup.heroes):
            yield "Volkare attacks a hero who is not in the game"
        if hexes.distance(standing.at(pos), (0, 0)) > standing.FARTHEST:
            yield "Volkare is far off the map"
        for color in frightening.colors(pos):
            card = pos.game.word(General.slot(color))
            if card and unknown.is_known(card) and card not in pos.catalog.units:
                yield f"the {color} slot holds {card}, which is not known"

    def pieces(self, pos: Position) -> list[Piece]:
        troops = standing.army(pos)
        return [Piece(VOLKARE, "Volkare", standing.at(pos), troops, figure=True, place=standing.ARMY)] if troops else []

    def status(self, pos: Position) -> list[str]:
        deck = pos.game.at(standing.DECK)
        if not (troops := standing.army(pos)):
            return [f"Volkare is defeated, with {counted(len(deck), 'card')} left"]
        return [
            f"Volkare, level {General(pos.game).level}, at {standing.where(pos, standing.at(pos))}",
            *self.progress(pos),
            f"Army of {len(troops)}: {standing.army_text(pos, troops)}",
            f"Deck of {len(deck)}: {standing.cards_text(deck)}",
            f"Marked units: {frightening.marks_text(pos)}",
        ]


def rules_of(pos: Position) -> Volkare:
    if not isinstance(pos.special, Volkare):
        raise Refusal("Volkare does not march in this game.", "volkare")
    return pos.special
