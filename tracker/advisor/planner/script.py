"""A solution played out under the rules, on a private copy of the game: its lines, its steps and what it costs."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial

from tracker.advisor.planner.defence import Fate
from tracker.advisor.planner.fight import cards_of, own_wounds
from tracker.advisor.planner.goals import Tally
from tracker.advisor.planner.linear import Solution
from tracker.advisor.planner.model import Plan
from tracker.advisor.planner.plays import OPENERS, Stage, Use
from tracker.advisor.planner.points import Need, Share
from tracker.advisor.planner.telling import Sheet
from tracker.catalog.vocabulary import Gives
from tracker.rules import Position, Refusal
from tracker.rules.combat import explain, phases
from tracker.rules.engine.effects import depends_on_an_enemy
from tracker.rules.state import arithmetic
from tracker.wording import counted, joined

Act = Callable[[], None]
_FOR_OTHER_SUMS = (*OPENERS, Gives.BONUS, Gives.RECAST, Gives.CONVERT, Gives.AGAIN, Gives.ARMOR)


def _order(use: Use) -> tuple[object, ...]:
    """Counting resistances comes before stripping them, and stripping before the effects that it lets through."""
    counting = any(depends_on_an_enemy(term) and term.gives != Gives.ONLY for term in use.terms)
    opening = 0 if counting else 1 if use.now(*OPENERS) else 2
    return own_wounds(use), bool(use.way.grant), sorted(use.counts.items()), bool(use.now(Gives.DESTROY)), opening


class Script:
    """Raises a Refusal if the rules do not accept the solution, or give less for it."""

    def __init__(self, pos: Position, tally: Tally, solution: Solution) -> None:
        self.tally, self.fight, self.solution = tally, tally.fight, solution
        self.sheet = Sheet(pos, self.fight, solution)
        self.sums = {need: self._shares(need) for need in self._needs()}
        self.loose = Counter({use: solution[count] for use, count in self.fight.played.items()})
        """The plays that belong to no sum."""
        self.boosts: dict[tuple[Need, int], list[Use]] = {}
        for shares in self.sums.values():
            self.loose.subtract(share.piece.use for share in shares if share.piece.use)
        for need, shares in self.sums.items():
            for place, share in enumerate(shares):
                self.boosts[need, place] = list(self._just_before(share))

    def _needs(self) -> list[Need]:
        fight = self.fight
        return [*fight.pools.values(), *fight.defence.needs, *fight.offence.feints, *fight.offence.groups]

    def _shares(self, need: Need) -> list[Share]:
        """What one play improves comes first, since the rules give a bonus to the first points that it fits."""
        shares = [share for share in need.shares for _ in range(self.solution[share.count])]
        if need.kind == Gives.ATTACK and not any(self.solution[member] for member in need.members.values()):
            return []

        def order(share: Share) -> tuple[object, ...]:
            use = share.piece.use
            wounding = bool(use and (own_wounds(use) or use.now(Gives.RISK)))
            later = bool(use and use.way.grant)
            improving = bool(use and use.now(Gives.BONUS, Gives.CONVERT))
            return wounding, later, not improving, -sum(boon.single for boon in share.boons), share.piece.trace.id

        return sorted(shares, key=order)

    def _just_before(self, share: Share) -> Iterable[Use]:
        for boon in (one for one in share.boons if one.single):
            free = (use for use in boon.uses if self.loose[use] > 0 and use.stage != Stage.OPENING)
            movable = (use for use in free if use.stage == share.piece.stage or not cards_of(use))
            opening = (
                use
                for use in boon.uses
                if self.loose[use] > 0 and not self.fight.purse.makes(use) and not cards_of(use)
            )
            if use := next(movable, None) or next(opening, None):
                self.loose[use] -= 1
                yield use

    def plan(self, label: str) -> Plan:
        sheet = self.sheet
        self._open()
        for stage in self.fight.plays.stages:
            if sheet.rehearsal.over:
                break
            self._in_some_order(self._acts(stage))
            if stage == Stage.BLOCK:
                self._in_some_order(self._damage())
        sheet.finish()
        found = sheet.plan(label)
        tally, solution = self.tally, self.solution
        if found.fame < solution[tally.fame] or found.wounds > solution[tally.wounds]:
            raise Refusal("The plan gives less than was reckoned.")
        return found

    def _open(self) -> None:
        """Mana is made in the turns that the purse gives, and then the walk is paid."""
        purse, sheet = self.fight.purse, self.sheet
        makers = [
            (turn, bool(use.way.grant), place, use)
            for place, (use, turns) in enumerate(purse.turns.items())
            for turn, count in turns.items()
            for _ in range(self.solution[count] if purse.makes(use) else 0)
        ]
        for turn, _, _, use in sorted(makers, key=lambda one: one[:3]):
            self.loose[use] -= 1
            sheet.step("Mana", [sheet.play(use, turn)])
        self._in_some_order(self._acts(Stage.OPENING))
        sheet.arrive()

    def _acts(self, stage: Stage) -> list[Act]:
        fight, solution = self.fight, self.solution
        loose = sorted((use for use in self.loose.elements() if use.stage == stage), key=_order)
        pools = [partial(self._pool, need) for need in fight.pools.values() if need.stage == stage and self.sums[need]]
        plays: list[Act] = [partial(self._loose, use) for use in loose if not use.now(Gives.SPEND)]
        plays += [*pools, *(partial(self._loose, use) for use in loose if use.now(Gives.SPEND))]
        sums: list[tuple[list[Need], Act]] = [
            ([*fate.blocks, *filter(None, [fate.slowing])], partial(self._block, fate))
            for fate in (fight.defence.fates if stage == Stage.BLOCK else ())
        ]
        sums += [
            ([need], partial(self._attack, need))
            for need in (*fight.offence.feints, *fight.offence.groups)
            if need.stage == stage and any(solution[member] for member in need.members.values())
        ]
        sums = [(needs, act) for needs, act in sums if any(self.sums[need] for need in needs)]
        ordered = [act for _, act in sorted(sums, key=lambda one: self._urgency(one[0]))]
        entering: list[Act] = [partial(self.sheet.enter, stage)] if plays or ordered or stage == Stage.BLOCK else []
        return [*entering, *plays, *ordered]

    def _urgency(self, needs: list[Need]) -> tuple[bool, ...]:
        """First the sums that take the points which wait, then those that others build on; last those that wound."""
        shares = [share for need in needs for share in self.sums[need]]
        uses, need, offence = [share.piece.use for share in shares if share.piece.use], needs[0], self.fight.offence
        members = [handle for handle, member in need.members.items() if self.solution[member]]
        given = [taker for (_, taker, stage), n in offence.bonuses.items() if stage == need.stage and self.solution[n]]
        return (
            not any(share.piece.use is None and not share.piece.rate for share in shares),
            need not in offence.feints,
            not need.opening,
            not set(members) <= set(given),
            set(members).isdisjoint(given),
            not any(
                use.counts or use.targets or use.now(*_FOR_OTHER_SUMS) or any(t.when for t in use.terms) for use in uses
            ),
            any(map(own_wounds, uses)),
        )

    def _in_some_order(self, acts: list[Act]) -> None:
        """What the rules refuse is tried again after the rest."""
        while acts and not self.sheet.rehearsal.over:
            refusals = []
            for act in acts:
                before = self.sheet.copy()
                try:
                    act()
                except Refusal as refusal:
                    self.sheet.restore(before)
                    refusals.append(refusal)
                else:
                    acts.remove(act)
                    break
            else:
                raise refusals[0]

    def _loose(self, use: Use) -> None:
        when = {Stage.BLOCK: "In the block phase", Stage.ATTACK: "In the attack phase"}.get(use.stage, "At once")
        self.sheet.step(when, [self.sheet.play(use)])

    def _points(self, need: Need, on: str = "") -> list[str]:
        """Play the shares of a sum, and tell each."""
        sheet, told, bought = self.sheet, [], Counter[str]()
        for place, share in enumerate(self.sums[need]):
            told += [sheet.play(use, told_in_full=False) for use in self.boosts[need, place]]
            piece, worth = share.piece, sheet.worth(need.kind, share.points)
            if piece.rate:
                bought[piece.rate.words[0]] += piece.rate.limit
            elif piece.use:
                told.append(f"{sheet.play(piece.use, told_in_full=False, on=on)}: {worth}")
            else:
                told.append(f"{piece.trace.name(sheet.pos.catalog) if piece.trace.id else 'left over'}: {worth}")
        return told + [f"{kind} {amount} that is left" for kind, amount in bought.items()]

    def _pool(self, need: Need) -> None:
        what = (
            f"Pay Move {self.fight.walk} for the walk" if need.stage == Stage.OPENING else f"Gather {need.kind.title()}"
        )
        self.sheet.step(what, self._points(need))

    def _block(self, fate: Fate) -> None:
        sheet, name = self.sheet, self.sheet.handle(fate.strike)
        told = self._points(fate.slowing) if fate.slowing else []
        blocked = self.solution[fate.blocked]
        if told and not blocked:
            sheet.step(f"Slow {fate.strike.name}", told)
            sheet.rehearsal.enter(f"block {name}")
            told = []
        slowed = self.solution[fate.slowing.value] if fate.slowing else 0
        told += [words for need in fate.blocks for words in self._points(need, "" if blocked else name)]
        if told and (strike := sheet.coming(name)):
            needed = replace(strike.attack, change=strike.attack.change - slowed).block_needed
            sheet.step(
                f"Block {strike.name}" + (f", needing {needed}" if blocked else " in vain, for the effect"), told
            )
            if blocked:
                sheet.rehearsal.enter(f"block {name}")

    def _damage(self) -> list[Act]:
        """Protection goes to the first attack that it can, so those that it is meant for come first."""
        taken = [(fate, blow) for fate in self.fight.defence.fates for blow, n in fate.blows if self.solution[n]]
        ordered = sorted(taken, key=lambda one: not any(guard.used_up for guard in one[1].guards))
        return [partial(self._take, fate, [unit.handle for unit in blow.units]) for fate, blow in ordered]

    def _take(self, fate: Fate, handles: list[str]) -> None:
        sheet = self.sheet
        name = sheet.handle(fate.strike)
        if strike := sheet.coming(name):
            units = {unit.handle: unit for unit in sheet.combat.hero.units}
            chosen = [units[handle] for handle in handles]
            hit = phases.foresee(sheet.combat, strike, chosen)
            sheet.note(hit, chosen)
            sheet.step(f"Take the attack of {strike.name}: {explain.hit_text(hit, chosen)}", [])
            sheet.rehearsal.enter(f"damage {name}" + (f" to {', '.join(handles)}" if handles else ""))

    def _attack(self, need: Need) -> None:
        sheet, offence, last = self.sheet, self.fight.offence, need.stage == Stage.ATTACK
        told = self._points(need)
        combat = sheet.combat
        members = [handle for handle, member in need.members.items() if self.solution[member]]
        foes = [foe for foe in map(combat.foe, members) if not foe.defeated]
        if not foes:
            raise Refusal("Nobody is left for that attack.")
        names, group = ", ".join(foe.handle for foe in foes), joined(foe.name for foe in foes)
        if need in offence.feints:
            sheet.step(f"Draw a Defend bonus onto {group}", told)
            sheet.rehearsal.enter(f"feint {names}")
            return
        verb, needed = "attack" if last else "shoot", arithmetic.attack_needed(foes, combat.foes, last_phase=last)
        for leader in (foe for foe in foes if foe.levels):
            levels = sum(self.solution[level] for level in offence.levels[need, leader.handle])
            alone = arithmetic.attack_needed([leader], combat.foes, last_phase=last)
            needed, group = needed + (levels - 1) * alone, f"{group} for {counted(levels, 'level')}"
        sheet.step(f"{verb.title()} {group}{' together' * (len(foes) > 1)}, needing {needed}", told)
        splashes = self.fight.follow_ups.splashes.get(need, {})
        answers = [handle for handle, count in splashes.items() for _ in range(self.solution[count])]
        rates = (share.piece.rate for share in self.sums[need])
        move = sum(rate.limit for rate in rates if rate and Gives.MOVE in rate.words)
        sheet.rehearsal.enter(f"{verb} {names}{sheet.move_to_add(move)}", answers)
