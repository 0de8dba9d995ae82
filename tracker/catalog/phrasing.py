"""An option in plain English."""

from collections.abc import Sequence

from tracker.catalog.base import Element
from tracker.catalog.vocabulary import Fact, Gives, Party, Term, Test, Trigger, Whom
from tracker.wording import capital, counted, joined

_WHOM = {
    Whom.NOBODY: "",
    Whom.ONE: "one enemy",
    Whom.ANOTHER: "the same or another enemy",
    Whom.TWO: "two enemies",
    Whom.THREE: "up to three enemies",
    Whom.ALL: "all enemies",
    Whom.IT: "that enemy",
    Whom.OTHER: "another enemy",
}
_PLAIN = {
    Gives.MOVE: "Move {n}",
    Gives.INFLUENCE: "Influence {n}",
    Gives.HEAL: "Heal {n}",
    Gives.DOUBLE_VS_SWIFT: "twice that against swift",
    Gives.SPREAD: "at most {n} on each",
    Gives.PAY: "pay {color} mana",
    Gives.TRASH: "throw away a {color} action",
    Gives.RISK: "roll {n} for wounds",
    Gives.HURT: "the unit takes a wound",
    Gives.FLIP: "flip it",
    Gives.ACTION: "it takes the turn's action",
    Gives.BEARING: "with {color} mana on the unit",
    Gives.FAME: "Fame +{n}",
    Gives.REPUTATION: "Reputation {n:+d}",
    Gives.HAND: "hand limit +{n}",
    Gives.ATTACH: "give it to a unit",
    Gives.DISCOUNT: "one unit costs {n} less",
    Gives.DISGUISE: "reputation does not count",
    Gives.EXTRA_TURN: "another turn follows",
    Gives.DRAW: "draw {n}",
    Gives.RECYCLE: "{n} from the discards into the deck",
    Gives.BURY: "{n} from the hand into the deck",
    Gives.RESHUFFLE: "the discards go into the deck",
    Gives.BANK: "bank the deck's top card",
    Gives.UNBANK: "take the banked cards",
    Gives.RECALL: "the cards played return",
    Gives.MANA: "{color} mana",
    Gives.CRYSTAL: "{color} crystal",
    Gives.LUCKY: "roll {n} for crystals",
    Gives.HARVEST: "a crystal by its resistances",
    Gives.REFUND: "spent crystals come back",
    Gives.DICE: "{n} more from the Source",
    Gives.SET_DIE: "turn a die to {color}",
    Gives.CLAIM_DIE: "keep a {color} die",
    Gives.ENDLESS: "endless {color} mana",
    Gives.ALLOW: "{color} mana works",
    Gives.WILD: "a {color} die is any colour",
    Gives.POLARIZE: "one mana counts as its opposite",
    Gives.BOOST: "another action's strong half, +{n}",
    Gives.SHIFT: "a basic action gives other points",
    Gives.WEAKEN: "attack -{n} for {whom}",
    Gives.STRENGTHEN: "attack +{n} for {whom}",
    Gives.HARDER: "{whom} takes {n} more to block",
    Gives.NO_ATTACK: "no attack from {whom}",
    Gives.CANCEL: "cancel one attack",
    Gives.DESTROY: "destroy {whom}",
    Gives.UNFORTIFY: "no fortification for {whom}",
    Gives.IGNORE_SITE: "no site fortification for {whom}",
    Gives.STRIP_RESISTANCES: "no resistances for {whom}",
    Gives.QUENCH: "one attack loses {element}",
    Gives.CUMBERSOME: "it is cumbersome",
    Gives.POSSESS: "its attack is yours",
    Gives.DRAW_FIRE: "its damage goes to this unit",
    Gives.UNIT_ARMOR: "units have armor +{n}",
    Gives.SHELTER: "no damage goes to units",
    Gives.SPARE: "escape {n} of the wounds",
    Gives.ABSORB: "{n} less damage",
    Gives.SAFE: "{words} is safe",
    Gives.CLOSE: "no {words}",
    Gives.STRIDE: "step {n} spaces at a time",
    Gives.CONCEAL: "provoke nobody",
    Gives.EXPLORE_RANGE: "explore from {n} spaces off",
    Gives.EXPLORE_COST: "exploring costs {n:+d}",
    Gives.SIGHT: "see garrisons from {n} off",
    Gives.PEEK: "look at a token within {n}",
    Gives.LOSE_CRYSTAL: "lose a crystal, or else take a wound",
    Gives.SPEND_UNIT: "a unit up to level {n} is spent",
    Gives.PASS_WOUND: "the nearest hero takes a wound",
    Gives.PAY_TWICE: "pay the first basic mana twice",
}
_SILENT = (Gives.ONLY, Gives.ONCE, Gives.AGAIN, Gives.MARK, Gives.MAY_RETURN)

_COUNTS = {
    Fact.MOVE_COST: "point of this space's cost",
    Fact.WOUND_TAKEN: "wound taken",
    Fact.READY_UNIT: "ready unit",
    Fact.FREE_COMMAND: "free command token",
    Fact.CRYSTAL_COLOR: "colour of crystal",
    Fact.CRYSTAL_SET: "set of crystals",
    Fact.BLOCKED: "enemy blocked",
    Fact.USE: "earlier use",
    Fact.HEALED: "point used",
    Fact.SURPLUS: "point too many",
}
_CONDITIONS = {
    Fact.DAY: "by day",
    Fact.NIGHT: "at night",
    Fact.INTERACTION: "in an interaction",
    Fact.COMBAT: "in a combat",
    Fact.COMBAT_START: "as a combat opens",
    Fact.RANGED_PHASE: "in the ranged phase",
    Fact.BLOCK_PHASE: "in the block phase",
    Fact.ATTACK_PHASE: "in the attack phase",
    Fact.FOREST: "in a forest",
    Fact.HILLS: "on hills",
    Fact.MOUNTAIN: "on a mountain",
    Fact.GLADE: "at a glade",
    Fact.FORTIFIED_SITE: "at a fortified site",
    Fact.LOWEST_FAME: "with the least fame",
    Fact.EMPTY_DECK: "with an empty deck",
    Fact.UNWOUNDED: "if unwounded",
    Fact.CRYSTAL: "with a {color} crystal in store",
    Fact.DIE: "with a {color} die in the Source",
    Fact.SPELL: "with a {color} spell on offer",
    Fact.CARD: "for a {color} card",
    Fact.POWERED: "if powered by {color} mana",
    Fact.RARE: "for an advanced action, spell or artifact",
    Fact.FORTIFIED: "against a fortified enemy",
    Fact.OUT_OF_REACH: "against a fortified enemy in the ranged phase",
    Fact.ARCANE: "against arcane immunity",
    Fact.STOPPED: "if the enemy was stopped from attacking",
    Fact.PHYSICAL: "from a physical attack",
    Fact.ELEMENTAL: "from a fire or ice attack",
    Fact.UNIT_MET: "with a unit's help",
}
_MOMENTS = {
    Trigger.IT_BLOCKS: "if it blocks",
    Trigger.IT_KILLS: "for each enemy it defeats",
    Trigger.KILL: "for each enemy defeated",
    Trigger.PHASE_KILL: "for each enemy defeated in this phase",
    Trigger.BLOCKED: "once it is blocked",
    Trigger.MET: "in a combat",
    Trigger.ATTACK_PHASE: "in the attack phase",
    Trigger.UNIT_FIGHTS: "for each unit that fights",
    Trigger.RECRUIT: "for each recruit",
    Trigger.WOUND: "for each wound taken",
    Trigger.HAND_HEALED: "for each wound healed in hand",
    Trigger.UNIT_HEALED: "when it is healed",
    Trigger.BORROWED: "if it is used",
    Trigger.TURN_ENDS: "when the turn ends",
    Trigger.OWN_TURN: "on your later turns",
    Trigger.SPELL: "for each {color} spell",
    Trigger.MANA: "for using {color} mana",
    Trigger.OTHER_MANA: "for each colour used but {color}",
}
_PARTIES = {Party.SELF: "", Party.OTHERS: "the others: ", Party.EVERYONE: "everyone: ", Party.OWNER: "its owner: "}
_SOURCES = {
    "any": "",
    "card": " from a card",
    "action": " from an action",
    "unit": " from a unit",
    "sideways": " from a sideways card",
    "wound": " from a wound played sideways",
}
_OFFERS = {
    "actions": "advanced action",
    "spells": "spell",
    "units": "unit",
    "skills": "skill",
    "artifacts": "artifact",
    "discarded": "discarded action",
}


def points(gives: str, amount: int, element: Element = Element.PHYSICAL, reach: str = "") -> str:
    """As on a card: "Ranged Fire Attack 3"."""
    shown = "" if element == Element.PHYSICAL else "cold fire" if element == Element.COLD_FIRE else element
    return " ".join(filter(None, (reach, shown, gives, str(amount)))).title()


def condition(test: Test) -> str:
    words = _CONDITIONS.get(test.fact, f"with a {_count(test)}").format(color=test.color)
    return f"not {words}" if test.negated else words


def _count(test: Test) -> str:
    return f"{test.color} {_COUNTS.get(test.fact, test.fact)}".strip()


def _on_other_plays(term: Term) -> str:
    match term.gives, term.words:
        case Gives.BONUS, (kind, source, *which):
            return f"{kind}{_SOURCES[source]} {term.amount:+d}{', once' if which and which != ['later'] else ''}"
        case Gives.RECAST, (kind, source, into, *_):
            return f"{kind}{_SOURCES[source]} may count as {into.replace('-', ' ')}"
        case Gives.CONVERT, (paid, kind):
            return f"{paid.title()} {term.limit} buys {points(kind, term.amount, term.element, term.reach)}"
        case Gives.REPEAT, (half,):
            return f"throw away an action for its {half} half {term.amount} times"
        case Gives.BORROW, (offer, *half):
            what = " ".join(filter(None, ("one", term.color, _OFFERS[offer])))
            return f"use the {half[0]} half of {what} on offer" if half else f"use {what} on offer"
        case _, (offer, *where):
            what = " ".join(filter(None, ("gain one", term.color, _OFFERS[offer])))
            return f"{what}, to the {where[0]}" if where else what
    return term.text


def _head(term: Term) -> str:
    n, whom = term.amount, _WHOM[term.whom]
    match term.gives, term.words:
        case Gives.ATTACK | Gives.BLOCK, _:
            return points(term.gives, n, term.element, term.reach)
        case Gives.BONUS | Gives.RECAST | Gives.CONVERT | Gives.REPEAT | Gives.BORROW | Gives.GAIN, _:
            return _on_other_plays(term)
        case Gives.SPEND, (what,):
            return "spend its unit" if what == "unit" else f"pay {what.title()} {n}"
        case Gives.DISCARD, words:
            return f"discard {'a wound' if 'wound' in words else f'a {term.color} card' if term.color else n}"
        case Gives.WOUND, words:
            return f"take {counted(n, 'wound')}{' to the discards' if words else ''}"
        case Gives.UNWOUND, _:
            return f"throw away {counted(n, 'wound') if n else 'no wound'}"
        case Gives.FORGO, (what,):
            return {"die": "no Source die", "free-die": "no free die", "recruit": "no recruiting"}.get(what, "")
        case Gives.READY, words:
            one = "ready a unit" + (f" up to level {n}" if n < 4 else "")
            return {"all": "ready all units", "it": "ready a unit", "levels": f"ready {n} levels of units"}.get(
                "".join(words), one
            )
        case Gives.MEND, words:
            return "heal all units" if words else "heal a unit"
        case Gives.PAIRS, colors:
            return f"pairs of {joined(colors)} crystals become mana"
        case Gives.REROLL, words:
            return "reroll the Source" if words else f"reroll a {term.color} die"
        case Gives.ARMOR, _:
            return f"armor {term.limit or n} for {whom}"
        case Gives.LOSE, (lost,):
            what = f"{lost} resistance" if lost in tuple(Element) else "abilities" if lost == "offensive" else lost
            return f"no {what} for {whom}"
        case Gives.RESIST, (what, who):
            return f"{'one unit resists' if who == 'unit' else 'all units resist'} {what}"
        case Gives.COST, words:
            named = {"all": "terrain", "space": "one space", "terrain": "one terrain"}
            where = joined(named.get(word, word) for word in words if word != "to")
            return f"{where} at cost {n}" if "to" in words else f"{where} {abs(n)} {'dearer' if n > 0 else 'cheaper'}"
        case Gives.FLY, words:
            price = f" at Move {term.limit} each" if term.limit else ""
            return f"{'tunnel' if 'underground' in words else 'fly'} up to {counted(n, 'space')}{price}"
    listed = joined(term.words, "or", empty="")
    return _PLAIN[term.gives].format(n=n, color=term.color, whom=whom, element=term.element, words=listed)


def phrase(term: Term) -> str:
    """Empty for a term that only keeps the books."""
    if term.gives in _SILENT or not (head := _head(term)):
        return ""
    per = f"per {_count(term.per)}" if term.per else ""
    when = _MOMENTS[term.when].format(color=term.when_color) if term.when else ""
    if term.times == 1:
        when = when.replace("for each", "for one")
    return _PARTIES[term.party] + " ".join(filter(None, (head, per, when, condition(term.test) if term.test else "")))


def sentence(terms: Sequence[Term]) -> str:
    """A whole option, without a full stop."""
    return capital("; ".join(filter(None, map(phrase, terms))))
