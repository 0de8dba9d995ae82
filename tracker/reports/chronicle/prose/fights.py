"""Fights in words. A plain victory takes one sentence; any other has an opening, an account and an outcome."""

from collections import Counter
from collections.abc import Iterator

from tracker.reports.chronicle.deeds import Blow, Enemy, Fight
from tracker.reports.chronicle.prose import nouns
from tracker.reports.chronicle.prose.voice import HE, HIM, HIS, Voice
from tracker.wording import is_plural, joined

_FAME_WORTH_TELLING = 10
_FAME_OF_A_DRAGON = 6
"""A victory over rampagers for less is a slight one."""


def is_great(fight: Fight) -> bool:
    """Whether it deserves a paragraph of its own."""
    return (fight.spot.level > 0 and fight.kind == "assault") or fight.commander is not None or len(_met(fight)) > 2


def tell(v: Voice, fight: Fight, lead: str = "") -> None:
    """`lead` opens the first sentence, whose subject is the hero."""
    won = fight.over and not fight.survivors
    slight = won and fight.kind == "rampagers" and fight.fame < _FAME_OF_A_DRAGON
    told = [blow for blow in fight.blows if blow.kind in ("shot", "felled") or (blow.means and not slight)]
    at_one_go = len({blow.kind for blow in told}) == 1 and (len(told) == 1 or not any(one.means for one in told))
    small_share = (
        fight.share and 0 < len(fight.enemies) < 3 and len(fight.enemies) == sum(len(one.enemies) for one in told)
    )
    simple = (small_share or not is_great(fight)) and not (fight.joiners or (fight.summoned and not slight))
    if won and at_one_go and simple:
        v.say(fight.who, lead + _plain_victory(v, fight, told[0]) + _price(v, fight))
        _toll(v, fight)
        _spoils(v, fight, _winnings(fight))
    elif fight.over and fight.survivors and not (told or fight.summoned or fight.joiners):
        v.say(fight.who, f"{lead}{_opening(v, fight)}, but {HE} {_setback(v, fight)}")
        _toll(v, fight)
    else:
        v.say(fight.who, lead + _opening(v, fight))
        _account(v, fight, told)
        _outcome(v, fight)
    if fight.kind in ("rampagers", "pursuers"):
        v.last_place = None
    elif fight.survivors:
        v.failures.add((fight.who, fight.spot.at))
    if fight.conquered:
        v.conquerors[fight.spot.at] = fight.who


def _met(fight: Fight) -> list[Enemy]:
    return [*fight.enemies, *fight.joiners]


def _is_tried_again(v: Voice, fight: Fight) -> bool:
    return (fight.who, fight.spot.at) in v.failures and fight.spot.at not in v.conquerors


def _is_grave(fight: Fight) -> bool:
    """Whether its cost takes a sentence of its own."""
    return bool(fight.units_wounded or fight.units_lost or fight.knocked_out)


def _light_cost(fight: Fight) -> str:
    return nouns.some(fight.wounds, "wound") if fight.wounds and not _is_grave(fight) else ""


def _price(v: Voice, fight: Fight) -> str:
    cost = _light_cost(fight)
    return v.pick("price", f", at the cost of {cost}", f", but took {cost}", f", suffering {cost}") if cost else ""


def _carrying(fight: Fight) -> str:
    return f" with {cost}" if (cost := _light_cost(fight)) else ""


def _toll(v: Voice, fight: Fight) -> None:
    if not _is_grave(fight):
        return
    wounded = [name for name in fight.units_wounded if name not in fight.units_lost]
    wounds = nouns.some(fight.wounds, "wound")
    parts = [
        f"{HE} was knocked out with {wounds}" if fight.knocked_out else f"{HE} took {wounds}" if fight.wounds else "",
        f"{nouns.units(wounded, HIS)} were {'hurt' if fight.wounds else 'wounded'}" if wounded else "",
        f"{nouns.units(fight.units_lost, HIS)} were destroyed" if fight.units_lost else "",
    ]
    *most, last = filter(None, parts)
    v.say(fight.who, f"{', '.join(most)}, and {last}" if most else f"in the fighting {last}")


def _winnings(fight: Fight) -> list[str]:
    fame = [f"{fight.fame} fame"] if fight.fame >= _FAME_WORTH_TELLING else []
    return [*fame, *nouns.prizes(fight.prizes, fight.crystals)]


def _spoils(v: Voice, fight: Fight, winnings: list[str]) -> None:
    if winnings:
        won = joined(winnings)
        wordings = (f"{HIS} reward was {won}", f"{HE} came away with {won}", f"that earned {HIM} {won}")
        v.say(fight.who, v.pick("spoils", *wordings), open_ended=True)


def _place(v: Voice, fight: Fight) -> str:
    return f"{v.name(fight.holder)}'s {fight.spot.title}" if fight.holder else v.place(fight.spot)


def _plain_victory(v: Voice, fight: Fight, blow: Blow) -> str:
    foes, the_foes, shot = nouns.enemies(fight.enemies), nouns.the_enemies(fight.enemies), blow.kind == "shot"
    how = f" with {nouns.means(blow.means)}" if blow.means else ""
    if fight.share or fight.kind in ("rampagers", "pursuers", "summoning"):
        verb = v.pick("shot", "shot down", "picked off") if shot else v.pick("slain", "cut down", "defeated", "slew")
        if fight.share:
            return f"{HE} {verb} {the_foes}{how}"
        if fight.kind == "summoning":
            return f"{HE} performed the incantation, and {verb} {the_foes} that it called up{how}"
        if fight.kind == "pursuers":
            return f"{HE} was run down by {foes}, turned, and won{how}"
        return f"{HE} {verb} {_rampaging(v, fight)}{how}"
    place = _place(v, fight)
    if fight.kind == "burning":
        return f"{HE} burned {place} to the ground, after beating {the_foes}{how}"
    if fight.kind == "liberation":
        return f"{HE} {v.pick('freed', 'freed', 'liberated')} {place} from {foes}{how}"
    if _is_tried_again(v, fight):
        return f"{HE} went back to {place}, and this time beat {the_foes}{how}"
    if fight.kind == "assault" and shot:
        return f"{HE} took {place} from afar, bringing down {the_foes}{how}"
    if fight.kind == "assault":
        return v.pick(
            "stormed",
            f"{HE} stormed {place}, overpowering {the_foes}{how}",
            f"{HE} wrested {place} from {the_foes}{how}",
            f"{HE} broke into {place} and beat {the_foes}{how}",
        )
    verb = "shot" if shot else v.pick("killed", "slew", "overcame")
    return v.pick(
        "cleared", f"{HE} ventured into {place} and {verb} {foes}{how}", f"{HE} cleared {place} of {foes}{how}"
    )


def _rampaging(v: Voice, fight: Fight) -> str:
    """Orcs come in bands."""
    [first, *more] = fight.enemies or [Enemy("enemies")]
    if more or not is_plural(first.name):
        return nouns.enemies(fight.enemies)
    return v.pick("band", f"a band of {first.name}", f"marauding {first.name}", f"some {first.name}")


def _opening(v: Voice, fight: Fight) -> str:
    foes = nouns.enemies(fight.enemies) if fight.enemies else ""
    again = _is_tried_again(v, fight)
    joiners = f"; {nouns.enemies(fight.joiners)} joined the fight" if fight.joiners else ""
    leader = fight.commander.name if fight.commander else ""
    if fight.share or fight.kind == "defence":
        verb = "stood against" if fight.kind == "defence" else v.pick("share", "took on", "faced", "was left with")
        return f"{HE} {verb} {foes or leader or 'the defenders'}{joiners}"
    match fight.kind:
        case "rampagers":
            return f"{HE} {v.pick('met', 'took on', 'fought', 'went after')} {_rampaging(v, fight)}"
        case "pursuers":
            return f"{HE} was run down by {foes}"
        case "summoning":
            return f"{HE} performed the incantation, which called up {foes or 'the spirits'}"
        case "host":
            guard = f", who was guarded by {foes}" if foes else ""
            return f"{HE} {'once more ' if again else ''}attacked {leader}{guard}{joiners}"
    place = _place(v, fight)
    if not foes:
        return f"{HE} {'entered' if fight.kind == 'adventure' else 'attacked'} {place}"
    if fight.kind == "burning":
        return f"{HE} put the torch to {place}, which {foes} defended{joiners}"
    if fight.kind == "liberation":
        return f"{HE} set out to free {place} from {foes}{joiners}"
    if fight.kind == "adventure":
        lair = f"{HE} braved {place}, where {foes} lay in wait"
        return v.pick("entered", f"{HE} entered {place} and met {foes}", lair) + joiners
    if again:
        return f"{HE} attacked {place} again, and faced {foes}{joiners}"
    wordings = (
        f"{HE} attacked {place}, held by {foes}",
        f"{HE} assaulted {place} and its garrison of {foes}",
        f"{HE} marched on {place}, where {foes} waited",
    )
    return v.pick("attacked", *wordings) + joiners


def _merged(blows: list[Blow]) -> list[Blow]:
    """Blows of a kind for which nothing was named are told as one."""
    merged: list[Blow] = []
    for blow in blows:
        last = merged[-1] if merged else None
        if last and last.kind == blow.kind and not (last.means or blow.means or last.levels or blow.levels):
            merged[-1] = Blow(blow.kind, [*last.enemies, *blow.enemies], [])
        elif last and last.levels and blow.levels and not (last.means or blow.means):
            merged[-1] = Blow(blow.kind, blow.enemies, [], last.levels + blow.levels)
        else:
            merged.append(blow)
    return merged


def _against_one(v: Voice, blow: Blow, *, first: bool) -> str:
    means = nouns.means(blow.means)
    if not blow.means:
        return f"{HE} won" if first else v.pick("then won", f"{HE} struck back and won", f"{HE} won the fight")
    if blow.kind == "stopped":
        return f"{means} kept the enemy from attacking"
    if blow.kind == "blocked":
        return v.pick(
            "parried",
            f"{means} stopped the attack",
            f"{HE} blocked with {means}",
            f"{means} turned the blow aside",
            f"{HE} weathered the attack with {means}",
        )
    if first:
        return f"{means} won the fight"
    return v.pick(
        "finished", f"{means} finished the job", f"the killing blow came from {means}", f"{means} did the rest"
    )


def _against_several(v: Voice, blow: Blow, foes: str) -> str:
    means = nouns.means(blow.means)
    if blow.levels:
        return f"{means if blow.means else HE} struck {nouns.some(blow.levels, 'level')} off {foes}"
    if not blow.means:
        verbs = {"shot": "shot down", "stopped": "silenced"}
        return f"{HE} {verbs.get(blow.kind) or v.pick('killed many', 'cut down', 'killed')} {foes}"
    wordings = {
        "shot": (f"{means} brought down {foes} at range", f"{HE} picked off {foes} with {means}"),
        "stopped": (f"{means} kept {foes} from attacking",),
        "blocked": (f"{means} held off {foes}", f"{HE} blocked {foes} with {means}", f"{means} withstood {foes}"),
        "felled": (f"{foes} fell to {means}", f"{means} cut down {foes}", f"{HE} finished {foes} with {means}"),
    }
    return v.pick(f"many {blow.kind}", *wordings[blow.kind])


def _clauses(v: Voice, fight: Fight, blows: list[Blow]) -> Iterator[str]:
    everyone = [*_met(fight), *fight.summoned]
    alone = len(everyone) == 1 and not fight.commander
    just_named = fight.summoners == _met(fight) and all(is_plural(one.name) for one in fight.summoners)
    callers = "they" if just_named else nouns.the_enemies(fight.summoners)
    summons = f"{callers} summoned {nouns.enemies(fight.summoned)}" if fight.summoned else ""
    blocked: list[Enemy] = []
    killed: list[Enemy] = []
    last = ""
    for index, blow in enumerate(blows):
        if summons and blow.kind != "shot":
            yield summons
            summons = ""
        before = blocked if blow.kind in ("blocked", "stopped") else killed
        standing = list((Counter(everyone) - Counter(killed)).elements()) if before is blocked else everyone
        foes = nouns.the_enemies(blow.enemies, standing, before)
        if not blow.means and blow.kind == "felled" and len(blow.enemies) > 2 and not fight.survivors:
            foes = "the rest" if killed else "every one of them"
        before += blow.enemies
        if alone and fight.conquered and not (index or blow.means):
            continue
        if alone:
            yield _against_one(v, blow, first=not index)
        elif foes == last and blow.kind == "felled" and blow.means and not blow.levels:
            many = len(blow.enemies) > 1 or is_plural(blow.enemies[0].name)
            yield f"{nouns.means(blow.means)} finished {'them' if many else 'the job'}"
        else:
            yield _against_several(v, blow, foes)
        last = foes
    yield summons


def _account(v: Voice, fight: Fight, blows: list[Blow]) -> None:
    """Two clauses make a sentence."""
    clauses = list(filter(None, _clauses(v, fight, _merged(blows))))
    for at in range(0, len(clauses), 2):
        pair = clauses[at : at + 2]
        if len(pair) == 2 and all(clause.startswith(HE) for clause in pair):
            v.say(fight.who, f"{pair[0]}, then{pair[1].removeprefix(HE)}")
        else:
            v.say(fight.who, ("; " if any(" and " in clause for clause in pair) else ", and ").join(pair))


def _setback(v: Voice, fight: Fight) -> str:
    if fight.kind in ("assault", "host") and not fight.share:
        return v.pick("repulsed", "was driven back", "had to withdraw") + _carrying(fight)
    return "could not win" + (f", and took {cost}" if (cost := _light_cost(fight)) else "")


def _outcome(v: Voice, fight: Fight) -> None:
    if not fight.over:
        v.say(fight.who, f"there the story leaves {HIM}, in the thick of the fight")
    elif fight.survivors:
        _defeat(v, fight)
    else:
        _victory(v, fight)


def _defeat(v: Voice, fight: Fight) -> None:
    many, cost = len(fight.survivors) > 3, _light_cost(fight)
    hurt = f"; {HE} took {cost}" if cost else ""
    left = f"{nouns.number(len(fight.survivors))} enemies" if many else nouns.the_enemies(fight.survivors, _met(fight))
    if fight.conquered:
        draft = f"the {fight.spot.title} was won, though {left} survived{hurt}"
    elif fight.kind in ("assault", "host") and not fight.share:
        draft = f"{left} held out, and {HE} {v.pick('fell back', 'fell back', 'withdrew')}{_carrying(fight)}"
    else:
        draft = v.pick("left", f"{left} proved too much for {HIM}", f"{left} would not fall")
        draft += f", and {HE} took {cost}" if cost else ""
    v.say(fight.who, draft)
    _toll(v, fight)
    if winnings := _winnings(fight):
        v.say(fight.who, f"even so, {HE} came away with {joined(winnings)}")


def _victory(v: Voice, fight: Fight) -> None:
    cost, winnings = _light_cost(fight), _winnings(fight)
    _toll(v, fight)
    if fight.conquered and fight.kind in ("assault", "burning", "liberation"):
        site = f"the {fight.spot.title.split()[-1]}"
        fate = {"burning": "burned", "liberation": "was freed"}.get(fight.kind) or v.pick("taken", "fell", "was taken")
        unhurt = " without costing a wound" if is_great(fight) and not _is_grave(fight) else ""
        brought = f", and brought {HIM} {joined(winnings)}" if winnings else ""
        but = "but " if _is_grave(fight) else ""
        v.say(fight.who, f"{but}{site} {fate}{f' at the cost of {cost}' if cost else unhurt}{brought}")
        return
    if cost:
        v.say(fight.who, v.pick("paid", f"the victory cost {HIM} {cost}", f"{HE} paid for it with {cost}"))
    _spoils(v, fight, winnings)
