"""Reading the options of a card, unit or skill, such as "pay red + ranged fire attack 3"."""

import difflib
import re
from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import product
from typing import Annotated

from pydantic import AfterValidator

from tracker.catalog.base import BASIC_COLORS, Ability, Element, Reach
from tracker.catalog.vocabulary import COLORED_FACTS, COLORED_TRIGGERS, Fact, Gives, Party, Term, Test, Trigger, Whom

_N = r"(?P<amount>\d{1,3})"
_SIGNED = r"(?P<amount>[+-]?\d\d?)"
_BASIC = "|".join(BASIC_COLORS)
_FACE = rf"(?P<color>{_BASIC}|gold|black)"
_ANY = rf"(?P<color>{_BASIC}|gold|black|any)"
_ELEMENT = r"((?P<element>fire|ice|coldfire) )?"
_WHOM = r"(?P<whom>one|another|two|three|all|it|other)"
_KIND = "attack|block|move|influence|points|ranged|siege|physical"
_PLAYS = rf"(?P<a>{_KIND}) from (?P<b>any|card|action|unit|sideways|wound)"
_WHICH = r"( (?P<d>once|next|later))?"
_TERRAIN = "plains|hills|forest|wasteland|desert|swamp|city|lake|mountain"
_TERRAINS = rf"(?P<a>({_TERRAIN})(,({_TERRAIN}))*)"
_LOSABLE = "|".join((*Ability, "physical", "fire", "ice", "offensive", "summon", "defend"))

_FORMS: dict[Gives, str] = {
    Gives.ATTACK: rf"((?P<reach>ranged|siege) )?{_ELEMENT}attack {_N}",
    Gives.BLOCK: rf"{_ELEMENT}block {_N}",
    Gives.ONLY: r"only (?P<only>(not )?\S+)",
    Gives.AGAIN: rf"again {_N}( {_FACE})?( (?P<a>at-once|each-step))?",
    Gives.SPEND: rf"spend (?P<a>move|influence) {_N}|spend (?P<b>unit)",
    Gives.DISCARD: rf"discard ({_N}|(?P<color>{_BASIC})|(?P<a>wound))( (?P<b>freely))?",
    Gives.TRASH: rf"trash (?P<color>{_BASIC})",
    Gives.WOUND: rf"wound {_N}( to (?P<a>discard))?",
    Gives.UNWOUND: rf"unwound {_N}( (?P<a>healing))?",
    Gives.FORGO: r"forgo (?P<a>die|free-die|recruit|motivation)",
    Gives.READY: rf"ready ({_N}( (?P<a>levels))?|(?P<b>all|it))",
    Gives.MEND: rf"mend ({_N}|(?P<a>all))",
    Gives.RECYCLE: rf"recycle {_N}",
    Gives.MAY_RETURN: r"may-return (?P<a>hand|deck)( (?P<b>freely))?",
    Gives.WILD: rf"wild {_FACE}( (?P<a>once))?",
    Gives.CRYSTAL: rf"crystal (?P<color>{_BASIC}|any)",
    Gives.PAIRS: rf"pairs (?P<a>{_BASIC}) (?P<b>{_BASIC})",
    Gives.REROLL: rf"reroll ({_FACE}|(?P<a>all))",
    Gives.BONUS: rf"bonus {_SIGNED} {_PLAYS}{_WHICH}",
    Gives.RECAST: rf"recast {_PLAYS} as (?P<c>ranged|siege|fire|ice|coldfire|double|double-ranged){_WHICH}",
    Gives.CONVERT: rf"convert (?P<a>move|influence) (?P<limit>[1-9]) to ((?P<reach>ranged|siege) )?{_ELEMENT}"
    rf"(?P<b>attack|block) {_N}",
    Gives.REPEAT: rf"repeat {_N} (?P<a>basic|strong)",
    Gives.BORROW: rf"borrow (?P<a>actions|spells|units|skills|artifacts)( (?P<color>{_BASIC}))?( (?P<b>basic|strong))?",
    Gives.GAIN: rf"gain (?P<a>actions|spells|units|skills|discarded)( (?P<color>{_BASIC}))?( to (?P<b>hand|discard))?",
    Gives.ARMOR: rf"armor ((?P<amount>-\d\d?)|to (?P<limit>1)) {_WHOM}",
    Gives.LOSE: rf"lose (?P<a>{_LOSABLE}) {_WHOM}",
    Gives.QUENCH: rf"quench (?P<element>fire|ice) {_WHOM}",
    Gives.RESIST: r"resist (?P<a>physical|fire|ice|everything) (?P<b>unit|units)",
    Gives.ABSORB: rf"absorb {_N}",
    Gives.COST: rf"cost ({_TERRAINS}|(?P<b>all|space|terrain)) ((?P<c>to) )?{_SIGNED}( (min|max) (?P<limit>\d))?",
    Gives.SAFE: rf"safe {_TERRAINS}",
    Gives.CLOSE: rf"close {_TERRAINS}",
    Gives.FLY: rf"fly {_N}( for (?P<limit>\d) each)?( (?P<a>underground))?( (?P<b>assaulting))?",
}
for _gives, _tail in (
    ("move influence heal draw fame boost spread risk hand discount bury lucky dice unit-armor spare stride "
     "explore-range sight peek spend-unit", f" {_N}"),
    ("reputation explore-cost", f" {_SIGNED}"),
    ("mana pay", f" {_ANY}"),
    ("bearing set-die claim-die endless allow", f" {_FACE}"),
    ("weaken strengthen harder", f" {_N} {_WHOM}"),
    ("mark no-attack cancel destroy unfortify ignore-site strip-resistances cumbersome possess draw-fire", f" {_WHOM}"),
):  # fmt: skip
    _FORMS |= {Gives(word): word + _tail for word in _gives.split()}

_FRAME = re.compile(
    r"((?P<party>others|everyone|owner) )?(?P<head>.+?)( per (?P<per>\S+)( max (?P<most>\d\d?))?)?"
    r"( when (?P<when>\S+)( x(?P<times>\d))?)?( if (?P<test>(not )?\S+))?(?P<all_round> all-round)?"
)
_COLORED = re.compile(rf"({_BASIC}|gold|black)-(.+)")
_LETTERS = {
    "X": BASIC_COLORS,
    "Y": BASIC_COLORS,
    "M": (*BASIC_COLORS, "black"),
    "W": (*BASIC_COLORS, "black"),
    "K": ("move", "influence", "attack", "block"),
}
_RANGE = re.compile(r"(.+) for N in (\d)\.\.(\d\d?)")
_MOST_TERMS = 60


def _unknown(word: str, what: str, known: Iterable[str]) -> ValueError:
    nearest = difflib.get_close_matches(word[:40], [str(one) for one in known], 1)
    hint = f"did you mean {nearest[0]!r}?" if nearest else "write one like 'ranged fire attack 3' or 'pay red'"
    return ValueError(f"{word[:80]!r} is not {what}; {hint}")


def _colored(text: str) -> tuple[str, str]:
    found = _COLORED.fullmatch(text)
    return (found[2], found[1]) if found else (text, "")


def _test(text: str) -> Test | None:
    if not text:
        return None
    word, color = _colored(text.removeprefix("not "))
    if word not in tuple(Fact) or bool(color) != (word in COLORED_FACTS):
        raise _unknown(text, "a condition or a count", Fact)
    return Test(Fact(word), color, text.startswith("not "))


def _trigger(text: str) -> tuple[Trigger | None, str]:
    word, color = _colored(text)
    if text and (word not in tuple(Trigger) or bool(color) != (word in COLORED_TRIGGERS)):
        raise _unknown(text, "a moment", Trigger)
    return (Trigger(word) if text else None), color


@lru_cache(maxsize=4096)
def read_term(text: str) -> Term:
    """Raises ValueError, naming what is not known."""
    framed = _FRAME.fullmatch(text)
    frame = framed.groupdict("") if framed else {"head": ""}
    head = frame["head"]
    gives = next((Gives(word) for word in head.split() if word in Gives._value2member_map_), None)
    found = re.fullmatch(_FORMS.get(gives, gives), head) if gives else None
    if not gives or not found:
        raise _unknown(text, "an effect", () if gives else Gives)
    parts = found.groupdict("")
    when, when_color = _trigger(frame["when"])
    return Term(
        text,
        gives,
        int(parts.get("amount") or 0),
        Element(parts.get("element") or Element.PHYSICAL),
        Reach(parts.get("reach", "")),
        parts.get("color", ""),
        Whom(parts.get("whom", "")),
        tuple(word for name in "abcd" for word in parts.get(name, "").split(",") if word),
        int(parts.get("limit") or 0),
        _test(frame["per"]),
        int(frame["most"] or 0),
        _test(parts.get("only") or frame["test"]),
        when,
        when_color,
        int(frame["times"] or 0),
        Party(frame["party"]),
        bool(frame["all_round"]),
    )


@lru_cache(maxsize=4096)
def terms_of(option: str) -> tuple[Term, ...]:
    """The terms of an option that holds no letters to fill in."""
    return tuple(map(read_term, option.split(" + "))) if option else ()


def _filled(option: str, values: dict[str, str]) -> str:
    """`2N` is twice N, and `3+2N` three more."""
    text = re.sub(r"\b[XYMWK]\b", lambda found: values[found[0]], option)
    return re.sub(
        r"(?:(\d+)\+)?(\d*)N\b", lambda found: str(int(found[1] or 0) + int(found[2] or 1) * int(values["N"])), text
    )


@cache
def spelt_out(option: str) -> tuple[str, ...]:
    """The options that one with letters stands for. X and Y are basic colours, M and W also black, K any points."""
    ranges = {letter: values for letter, values in _LETTERS.items() if re.search(rf"\b{letter}\b", option)}
    if counted := _RANGE.fullmatch(option):
        option, ranges["N"] = counted[1], tuple(map(str, range(int(counted[2]), int(counted[3]) + 1)))
    elif re.search(r"N\b", option):
        raise ValueError(f"{option[:80]!r} must end by saying what N is, as in 'for N in 1..3'")
    found: dict[tuple[str, ...], str] = {}
    for values in product(*ranges.values()):
        text = _filled(option, dict(zip(ranges, values, strict=True)))
        found.setdefault(tuple(sorted(text.split(" + "))), text)
    return tuple(found.values())


def all_spelt_out(options: Iterable[str]) -> tuple[str, ...]:
    return tuple(one for option in options for one in spelt_out(option))


def _checked(option: str) -> str:
    """Words may be in any case. A capital that stands alone is a letter to fill in."""
    option = " ".join(re.sub(r"\w{2,}", lambda word: _small(word[0]), option).split())
    if len(set(re.findall(r"\b[XYMWK]\b", option))) > 2 or option.count(" + ") >= _MOST_TERMS:
        raise ValueError("is too long an option")
    for one in spelt_out(option)[:: max(len(spelt_out(option)) - 1, 1)] or ("",):
        if not terms_of(one):
            raise ValueError("is an empty option")
    return option


def _small(word: str) -> str:
    return word if re.fullmatch(r"\d+N", word) else word.lower()


Option = Annotated[str, AfterValidator(_checked)]
