"""The offers: a row for each card, with a few words of its effect."""

from collections.abc import Iterator, Sequence

from textual.content import Content

from tracker.guide.acts import About, Action, Open, Run
from tracker.guide.menus import table
from tracker.guide.panels import offers
from tracker.guide.panels.offers import Die, Offer, OfferRow
from tracker.rules import Position
from tracker.tui import ink
from tracker.tui.widgets.rows import Row, Rows
from tracker.wording import counted

_GUTTER, _WIDEST, _LONGEST_NAME = 10, 76, 11


def _hired_at(row: OfferRow) -> Content:
    """The site on which the active hero stands is underlined."""
    sites = (Content.styled(site, "bold underline $success") if here else Content(site) for site, here in row.hired_at)
    return ink.separated(sites, ", ")


def _die(die: Die) -> Content:
    words = f"{die.keeper}'s {die.face}" if die.keeper else die.face
    return Content.styled(words, "strike $text-muted") if die.depleted else ink.inked(words, color=f"mana-{die.face}")


class OffersPanel(Rows):
    pos: Position | None = None

    def on_mount(self) -> None:
        self.border_title = ink.heading(" Offers ")

    def _unnamed(self, offer: Offer) -> Row | None:
        """One row for an offer of which nothing is known."""
        if offer.withheld or not offer.rows:
            return Row(
                ink.cell(ink.dim(offer.title), _GUTTER) + ink.dim("not laid out yet" if offer.withheld else "empty")
            )
        if any(row.about for row in offer.rows):
            return None
        words = ink.inked(f"{counted(len(offer.rows), 'card')} to name…", color="primary")
        return Row(ink.cell(ink.dim(offer.title), _GUTTER) + words, offer.rows[0].act)

    def _units(self, offer: Offer) -> Iterator[Row]:
        """Where a unit is hired stands at the right edge, and its effect has all the room that this leaves."""
        name = max(len(row.name) for row in offer.rows) + 1
        head = ink.dim(f"{offer.title:{name - 2}}Cost")
        yield Row(
            head + ink.cell(ink.dim("Hired at"), min(self.room, _WIDEST) - head.cell_length, right=True),
            Run(Action.OFFER_CARDS),
        )
        for row in offer.rows:
            cost, where = ink.bold("" if row.cost is None else f"{row.cost:2} "), _hired_at(row).pad_left(1)
            cells = (
                ink.cell(ink.inked(row.name, "" if row.about else "dim", row.color), name) + cost + ink.dim(row.gist)
            )
            yield Row(ink.cell(cells, min(self.room, _WIDEST) - where.cell_length) + where, row.act, row.about)

    def _cards(self, offer: Offer, name: int) -> Iterator[Row]:
        for index, row in enumerate(offer.rows):
            title = ink.inked(f"{'●' if row.about else '○'} {row.name}", "" if row.about else "dim", row.color)
            cells = (
                ink.cell(ink.dim("" if index else offer.title), _GUTTER)
                + ink.cell(title, max(name, title.cell_length + 1))
                + ink.dim(row.gist)
            )
            yield Row(ink.cell(cells, self.room), row.act, row.about)

    def _rows(self, on_offer: Sequence[Offer]) -> Iterator[Row]:
        deeds = [row for offer in on_offer if offer.key not in ("units", "skills") for row in offer.rows if row.about]
        name = max((len(row.name) for row in deeds), default=0)
        name = min(name, max(_LONGEST_NAME, self.room - 50)) + 3
        for offer in on_offer:
            if whole := self._unnamed(offer):
                yield whole
            elif offer.key == "skills":
                names = ink.separated(ink.inked(row.name, "" if row.about else "dim") for row in offer.rows)
                yield Row(ink.cell(ink.cell(ink.dim(offer.title), _GUTTER) + names, self.room), Run(Action.OFFER_CARDS))
            else:
                yield from self._units(offer) if offer.key == "units" else self._cards(offer, name)

    def show_position(self, pos: Position) -> None:
        self.pos = pos
        rows = list(self._rows(offers.on_offer(pos)))
        if dice := offers.dice(pos):
            source = ink.cell(ink.dim("Source"), _GUTTER) + ink.separated(map(_die, dice), "  ")
            rows.append(Row(source, Open(table.source_menu), About("topic", "mana")))
        self.show(rows)

    def on_resize(self) -> None:
        if self.pos:
            self.show_position(self.pos)
