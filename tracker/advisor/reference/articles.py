"""A short article on every rule topic and component, with the rulings on it."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from tracker.advisor.reference.scenarios import scoring_text, set_up_text
from tracker.advisor.reference.texts import RuleTopic, rulings, topics, wording
from tracker.catalog import Catalog
from tracker.catalog.base import SETS, Ability, Component, Element
from tracker.catalog.cards import Card, Skill, Tactic, Unit
from tracker.catalog.land import Site, Terrain
from tracker.catalog.scenarios import Scenario
from tracker.catalog.tokens import Body, City, Enemy, FactionToken, Leader, Ruin
from tracker.rules.combat import explain, ordinary
from tracker.rules.combat.outcome import REWARD_NAMES
from tracker.rules.state.arithmetic import Foe, make_foe
from tracker.wording import counted, either, joined


@dataclass(frozen=True, slots=True)
class Passage:
    """A paragraph or a ruling, and where it comes from. What a component itself says has no source."""

    text: str
    source: str = ""

    def __str__(self) -> str:
        return f"{self.text} ({self.source})" if self.source else self.text


@dataclass(frozen=True, slots=True)
class Article:
    """`facts` is one line, and `see` holds the ids of related topics. `lead` answers the question that found it."""

    kind: str
    id: str
    title: str
    facts: str
    paragraphs: tuple[str, ...]
    source: str
    rulings: tuple[Passage, ...]
    see: tuple[str, ...]
    lead: Passage | None = None

    @property
    def passages(self) -> tuple[Passage, ...]:
        return *(Passage(text, self.source) for text in self.paragraphs), *self.rulings

    @property
    def text(self) -> str:
        """All of it, with a blank line between paragraphs."""
        return self.led_by(None)

    def led_by(self, lead: Passage | None, *, rulings: bool = True) -> str:
        """The text with one passage moved to the top, and with or without the other rulings."""
        rest = [text for text in self.paragraphs if lead is None or text != lead.text]
        parts = [str(lead or ""), *rest, f"Source: {self.source}." if rest and self.source else ""]
        parts += [f"Ruling: {one}" for one in self.rulings if rulings and one != lead]
        return "\n\n".join(filter(None, parts))


@dataclass(frozen=True, slots=True)
class Entry:
    """An article with what it is looked up by. `asked` has, by a passage's text, questions that it answers."""

    article: Article
    set: str
    names: tuple[str, ...]
    keywords: tuple[str, ...]
    asked: Mapping[str, tuple[str, ...]]


@dataclass(frozen=True, slots=True)
class _Draft:
    """An article's parts, of which the empty ones are dropped."""

    facts: Iterable[str]
    paragraphs: Iterable[str]
    see: Iterable[str]


def _spaced(key: str) -> str:
    return key.replace("-", " ")


def _topic(catalog: Catalog, key: str, topic: RuleTopic) -> _Draft:
    return _Draft(["rule", (SETS[topic.set] if topic.set != "base" else "")], topic.text.splitlines(), topic.see)


def _ability_topics(foe: Foe) -> list[str]:
    """The topics that explain what a token shows."""
    shown = foe.abilities.union(*(attack.abilities for attack in foe.attacks))
    applies = {
        "summon": any(attack.summon for attack in foe.attacks),
        "multiple-attacks": len(foe.attacks) > 1,
        "defend": bool(foe.card.defend),
        "resistance": bool(foe.resistances),
        "blocking": any(attack.element != Element.PHYSICAL for attack in foe.attacks),
        "factions": bool(foe.card.faction),
    }
    abilities = ["fortification" if name == Ability.FORTIFIED else name for name in sorted(shown)]
    return abilities + [key for key, holds in applies.items() if holds]


def _enemy(catalog: Catalog, key: str, enemy: Enemy) -> _Draft:
    foe = make_foe(key, key, enemy, "garrison")
    first, last = (ordinary.attack_need([foe], [foe], last_phase=last) for last in (False, True))
    needs = [f"At range: {first.kind} {first}."]
    needs += [f"To block: {ordinary.block_need(attack)}." for attack in foe.attacks if not attack.summon]
    needs.append(f"To defeat: {last}.")
    faction = f" of the {_spaced(enemy.faction).title()}s" if enemy.faction else ""
    origin = f"{counted(enemy.copies, f'{enemy.pile} token')}{faction}."
    reputation = f" Defeating it gives reputation {enemy.reputation:+d}." if enemy.reputation else ""
    return _Draft([explain.profile(foe)], [" ".join(needs), origin + reputation], _ability_topics(foe) or ["combat"])


def _unit(catalog: Catalog, key: str, unit: Unit) -> _Draft:
    armor = f"armor {unit.armor}" + (f", resists {joined(unit.resistances)}" if unit.resistances else "")
    facts = [f"level {unit.level}", f"cost {unit.cost}", armor, ", ".join(map(_spaced, unit.recruit_at))]
    abilities = unit.text or (f"{either(list(unit.options)).capitalize()}." if unit.options else "")
    copies = f"{unit.tier.title()} unit, {counted(unit.copies, 'card')}."
    return _Draft(facts, [abilities, unit.recruit_rule, copies], ["units", "damage"])


def _card(catalog: Catalog, key: str, card: Card) -> _Draft:
    kinds = {"spell": catalog.spells, "advanced action": catalog.advanced_actions, "artifact": catalog.artifacts}
    kind = next((name for name, cards in kinds.items() if key in cards), "basic action")
    color = " or ".join(card.colors)
    basic, strong = {"spell": (color, f"{color} and black"), "artifact": ("", "throw it away")}.get(kind, ("", color))
    halves = [
        (half.name or label) + (f" ({cost})" if cost else "") + f": {half.text}"
        for label, cost, half in (("Basic", basic, card.basic), ("Strong", strong, card.strong))
    ]
    owner = f"{card.hero.title()}'s" if card.hero else ""
    facts = [f"{' and '.join(card.colors)} {kind}".strip(), owner, ("banner" if card.banner else "")]
    facts.append("competitive games only" if card.competitive else "")
    return _Draft(facts, halves, ["banners" if card.banner else "mana"])


def _skill(catalog: Catalog, key: str, skill: Skill) -> _Draft:
    use = "always on" if skill.use == "passive" else f"once a {skill.use}"
    return _Draft([f"{skill.hero.title()}'s skill", use, skill.interactive or ""], [skill.text], ["skills"])


def _tactic(catalog: Catalog, key: str, tactic: Tactic) -> _Draft:
    uses = {"on-pick": "when picked", "turn": "each turn", "round": "once", "passive": "always on"}
    return _Draft([f"{tactic.time} tactic {tactic.number}", uses.get(tactic.use or "", "")], [tactic.text], ["tactics"])


def _site(catalog: Catalog, key: str, site: Site) -> _Draft:
    applies = {
        "assault": site.kind == "fortified",
        "cities": site.shield_per_enemy,
        "adventure-sites": site.kind == "adventure",
        "rampagers": site.kind == "rampaging",
        "interaction": site.interact,
        "burning": site.burn,
        "plundering": site.plunder,
        "hand-limit": site.hand_limit_per_keep or site.hand_limit_leader,
        "rewards": site.reward or site.reward_by_die or site.paths,
        "end-of-turn": site.end_of_turn,
        "safe-spaces": site.shared,
    }
    kind = "rampaging enemy" if site.kind == "rampaging" else f"{site.kind} site".removeprefix("portal ")
    enemies = f"{' + '.join(site.enemies)} token{'s' if len(site.enemies) > 1 else ''}" if site.enemies else ""
    facts = [kind, enemies, ("no units" if site.no_units else ""), ("night rules" if site.night_rules else "")]
    return _Draft(facts, [" ".join(site.text.splitlines())], [topic for topic, holds in applies.items() if holds])


def _city(catalog: Catalog, key: str, city: City) -> _Draft:
    levels = "; ".join(f"{level}: {', '.join(piles)}" for level, piles in enumerate(city.garrison, 1))
    paragraphs = [f"Once conquered: {city.sells_text}", f"Garrison by level. {levels}."]
    return _Draft([city.bonus_text.rstrip(".")], paragraphs, ["cities", "assault", "interaction"])


def _ruin(catalog: Catalog, key: str, ruin: Ruin) -> _Draft:
    if ruin.kind == "altar":
        mana = joined(f"{ruin.mana.count(color)} {color}" for color in dict.fromkeys(ruin.mana))
        text = f"As your action, pay {mana} mana for {ruin.fame} fame and a shield here."
        return _Draft(["altar", f"{mana} mana", f"fame {ruin.fame}"], [text], ["adventure-sites"])
    reward = joined(REWARD_NAMES[name] for name in ruin.reward)
    text = f"As your action, fight its guards. Survivors stay. Whoever fells the last marks it and gets {reward}."
    return _Draft([f"guards: {' + '.join(ruin.enemies)}", reward], [text], ["adventure-sites", "rewards"])


def _terrain(catalog: Catalog, key: str, terrain: Terrain) -> _Draft:
    cost = f"Move {terrain.day}" + (f" by day, {terrain.night} by night" if terrain.day != terrain.night else "")
    return _Draft(["cannot be entered" if terrain.inaccessible else cost], [terrain.text], ["moving"])


def _scenario(catalog: Catalog, key: str, scenario: Scenario) -> _Draft:
    counts = scenario.player_counts
    rounds = sorted({scenario.terms(count).rounds for count in counts})
    players = f"{either(list(map(str, counts)))} player{'s' if counts != [1] else ''}"
    facts = [_spaced(scenario.mode), players, f"{either(list(map(str, rounds)))} rounds"]
    see = ["scenario", "scoring", *(["dummy"] if scenario.dummy else []), *(["volkare"] if scenario.volkare else [])]
    paragraphs = [scenario.goal_text, scenario.special_text, set_up_text(scenario), scoring_text(scenario)]
    return _Draft(facts, paragraphs, see + (["factions"] if scenario.factions else []))


def _leader(catalog: Catalog, key: str, leader: Leader) -> _Draft:
    levels = []
    for level in leader.levels:
        body = {name: getattr(level, name) for name in Body.model_fields}
        foe = make_foe(key, key, Enemy(name=leader.name, pile="red", fame=0, **body), "garrison")
        defence = ", ".join([explain.armor_text(foe), *explain.defences(foe)])
        levels.append(f"Level {level.level}: {defence} · {explain.attacks_text(foe)}")
    facts = [f"{_spaced(leader.faction).title()} leader", *map(_spaced, leader.abilities)]
    return _Draft([*facts, f"fame {leader.fame_per_level} a level"], ["\n".join(levels)], ["leaders", "factions"])


def _faction_token(catalog: Catalog, key: str, token: FactionToken) -> _Draft:
    return _Draft([f"{_spaced(token.faction).title()} token", "one use"], [token.text], ["factions"])


_KINDS: dict[str, tuple[Callable[[Catalog], Mapping[str, Component]], Callable[[Catalog, str, Any], _Draft]]] = {
    "topic": (lambda catalog: topics(), _topic),
    "site": (lambda catalog: catalog.sites, _site),
    "city": (lambda catalog: catalog.cities, _city),
    "enemy": (lambda catalog: catalog.enemies, _enemy),
    "unit": (lambda catalog: catalog.units, _unit),
    "card": (lambda catalog: catalog.cards, _card),
    "skill": (lambda catalog: catalog.skills, _skill),
    "tactic": (lambda catalog: catalog.tactics, _tactic),
    "terrain": (lambda catalog: catalog.terrain, _terrain),
    "ruin": (lambda catalog: catalog.ruins, _ruin),
    "scenario": (lambda catalog: catalog.scenarios, _scenario),
    "leader": (lambda catalog: catalog.leaders, _leader),
    "faction-token": (lambda catalog: catalog.faction_tokens, _faction_token),
}
KINDS = tuple(_KINDS)


def article(catalog: Catalog, kind: str, key: str) -> Article:
    """One article, reading only its own kind's data. An unknown kind or id is a KeyError."""
    section, write = _KINDS[kind]
    component = section(catalog)[key]
    draft = write(catalog, key, component)
    paragraphs = [*draft.paragraphs, component.note, component.doubt and f"In doubt: {component.doubt}"]
    return Article(
        kind,
        key,
        component.name,
        facts=" · ".join(filter(None, draft.facts)),
        paragraphs=tuple(filter(None, paragraphs)),
        source=component.source if isinstance(component, RuleTopic) else "",
        rulings=tuple(Passage(one.text, one.source) for one in rulings().get((kind, key), ())),
        see=tuple(draft.see),
    )


def entries(catalog: Catalog) -> Iterator[Entry]:
    for kind, (section, _) in _KINDS.items():
        for key, component in section(catalog).items():
            other = component.strong.name if isinstance(component, Card) else getattr(component, "book_name", None)
            names = tuple(filter(None, (component.name, other)))
            found = article(catalog, kind, key)
            asked = {one.text: one.asked for one in rulings().get((kind, key), ())}
            if isinstance(component, RuleTopic):
                asked.update(zip(found.paragraphs, component.asked, strict=False))
            elif kind == "site":
                asked[found.paragraphs[0]] = wording().sites.get(key, ())
            yield Entry(found, component.set, names, getattr(component, "words", ()), asked)
