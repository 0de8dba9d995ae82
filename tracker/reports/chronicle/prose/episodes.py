"""Every deed but a journey and a fight, in a sentence or two."""

from tracker.reports.chronicle.deeds import (
    Act,
    Deed,
    Duel,
    Fight,
    Find,
    JointAssault,
    LevelUp,
    March,
    Offering,
    Onslaught,
    Outcome,
    Turning,
    Visit,
)
from tracker.reports.chronicle.prose import fights, nouns, travel
from tracker.reports.chronicle.prose.voice import HE, HIM, HIS, Voice, title
from tracker.wording import joined, noun_for


def tell(v: Voice, deed: Deed, lead: str = "") -> None:
    """`lead` opens the sentence of a deed that is done at a place."""
    match deed:
        case Fight():
            fights.tell(v, deed, lead)
        case Visit():
            _visit(v, deed, lead)
        case Offering():
            won = joined([f"{deed.fame} fame", *nouns.prizes(deed.prizes, deed.crystals)])
            v.say(deed.who, f"{lead}{HE} offered mana at the altar in {v.place(deed.spot)}, and won {won}")
        case Act():
            v.say(deed.who, lead + _act(v, deed))
        case Find():
            _find(v, deed)
        case LevelUp():
            _level(v, deed)
        case Duel():
            _duel(v, deed, lead)
        case JointAssault():
            target = deed.commander.name if deed.commander else v.place(deed.spot)
            v.say("", f"{joined(map(v.name, [deed.who, *deed.others]))} attacked {target} together")
        case Outcome():
            v.say("", _outcome(v, deed))
        case March():
            travel.march(v, deed)
        case Onslaught():
            _onslaught(v, deed)
        case Turning():
            v.say(deed.who, _turning(deed))


def _visit(v: Voice, visit: Visit, lead: str) -> None:
    hired = [prize.name for prize in visit.prizes if prize.kind == "unit"]
    bought = nouns.prizes([prize for prize in visit.prizes if prize.kind != "unit"])
    done = [f"{v.pick('hired', 'recruited', 'hired', 'enlisted')} {nouns.units(hired)}"] if hired else []
    done += [f"{v.pick('bought', 'bought', 'paid for')} {joined(bought)}"] if bought else []
    done += [f"had {nouns.some(visit.healed, 'wound')} healed"] if visit.healed else []
    if v.last_place == visit.spot.at:
        v.say(visit.who, f"{v.pick('stayed', 'while there,', 'before leaving,')} {HE} {joined(done)}")
        return
    place = v.place(visit.spot, visit.who)
    first = f"{lead}{HE} stopped at {place} and" if lead else f"at {place} {HE}"
    v.say(visit.who, v.pick("visit", f"{first} {joined(done)}", f"{lead}{HE} {joined(done)} at {place}"))


def _act(v: Voice, act: Act) -> str:
    match act.kind:
        case "rested":
            where = "" if act.spot.bare or v.last_place == act.spot.at else f" {v.whereabouts(act.spot, act.who)}"
            return f"{v.then(act.who)}{HE} {v.pick('rest', 'spent a turn resting', 'took a turn to rest')}{where}"
        case "plundered":
            return f"{HE} plundered {v.place(act.spot)}"
        case "sealed":
            return f"{HE} sealed {v.place(act.spot)}"
        case "marked":
            return f"{HE} {v.pick('glade', 'woke the magic of', 'claimed')} {v.place(act.spot)}"
        case "relic":
            return f"a piece of the relic was {HIS} to carry off"
        case "shut out":
            return f"{HE} was still on the portal when it closed, and was out of the game"


def _find(v: Voice, find: Find) -> None:
    gained = joined(nouns.prizes(find.prizes))
    if find.giver:
        v.say(find.who, f"{HE} took {gained} from {v.name(find.giver)}")
        v.forget_the_subject()
    elif not find.turn:
        v.say(find.who, f"{HE} set out with {gained}")
    else:
        v.say(find.who, v.pick("gained", f"{HE} also gained {gained}", f"along the way {HE} picked up {gained}"))


def _level(v: Voice, rise: LevelUp) -> None:
    level = f"level {rise.level}"
    taken = joined((title(one.name) if one.name else "an advanced action" for one in rise.actions), empty="")
    if not rise.skills:
        wordings = (f"the fame took {HIM} to {level}", f"{HE} rose to {level}", f"{HE} was now at {level}")
        if not v.go_on(
            rise.who, v.pick("fame", f"and the fame took {HIM} to {level}", f"and the fight left {HIM} at {level}")
        ):
            v.say(rise.who, v.pick("level", *wordings))
        return
    [skills] = nouns.prizes(rise.skills)
    cards = joined(nouns.prizes(rise.actions), empty="")
    names = joined(title(one.name) for one in rise.skills)
    wordings = (
        f"{level} gave {HIM} {joined(filter(None, (skills, cards)))}",
        f"reaching {level}, {HE} learned {names}" + (f" and added {taken} to {HIS} deck" if taken else ""),
        f"at {level} {HE} chose {names} as {HIS} {noun_for(len(rise.skills), 'skill')}"
        + (f", and took {taken}" if taken else ""),
    )
    v.say(rise.who, v.pick("skill", *wordings))


def _duel(v: Voice, duel: Duel, lead: str) -> None:
    v.forget_the_subject()
    attacker, defender = v.name(duel.who), v.name(duel.other)
    v.say(
        duel.who, f"{lead}{HE} {v.pick('duel', 'attacked', 'turned on')} {defender} {v.whereabouts(duel.spot)}".strip()
    )
    if duel.winner is None:
        draft = "the story leaves them with blades crossed"
    elif not duel.winner:
        draft = v.pick("drawn", f"neither gave ground, and {attacker} withdrew", "the duel settled nothing")
    elif duel.winner == duel.who:
        draft = v.pick("pushed", f"{defender} lost the duel, and was driven off", f"{defender} had to give way")
    else:
        draft = v.pick(
            "repelled", f"{defender} won the duel, and threw {attacker} back", f"{defender} beat off the attack"
        )
    hurt = joined((f"{v.name(who)} took {nouns.some(count, 'wound')}" for who, count in duel.wounds.items()), empty="")
    v.say("", f"{draft}; {hurt}" if hurt else draft)


def _outcome(v: Voice, outcome: Outcome) -> str:
    assault = outcome.assault
    target = assault.commander.name if assault.commander else v.place(assault.spot)
    if not outcome.won:
        return f"{target} held out, and the allies withdrew"
    v.conquerors[assault.spot.at] = outcome.leader
    led = f", with {v.name(outcome.leader)} as its leader" if outcome.leader else ""
    return f"{target} was beaten" if assault.commander else f"between them they had taken {target}{led}"


def _onslaught(v: Voice, attack: Onslaught) -> None:
    draft = (
        f"{HE} {v.pick('onslaught', 'fell upon', 'attacked')} {joined(map(v.name, attack.targets), empty='the city')}"
    )
    if attack.wounds and attack.targets:
        each = " each" if len(attack.targets) > 1 else ""
        draft += f", who fled with {nouns.some(attack.wounds, 'wound')}{each}"
    v.say(attack.who, draft)
    v.forget_the_subject()


def _turning(turning: Turning) -> str:
    return {
        "bloodied": f"when the battle was over, {HE} had {nouns.number(turning.troops)} of his troops left",
        "fallen": f"with the last of his troops, {HE} fell",
        "thrown back": f"{HE} was thrown back from the city",
        "plundered": f"nobody stood in {HIS} way, and he plundered it",
        "took the city": f"{HE} took the city",
        "escaped": f"{HE} passed through the portal",
    }[turning.kind]
