"""Text in which some words can be clicked or pointed at."""

from typing import NamedTuple

from textual import events
from textual.content import Content
from textual.style import Style
from textual.widgets import Static

from tracker.guide.acts import About, Act, Do, Read
from tracker.tui import ink
from tracker.tui.widgets.messages import Chosen, Pointed


class Link(NamedTuple):
    act: Act | None = None
    about: About | None = None
    spaces: tuple[str, ...] = ()


class Facts(Static):
    """Mark words with `link`, then `show` the content that holds them. A link with no act opens its details."""

    ALLOW_SELECT = False
    least_rows = 0
    """The height that it keeps, however little it shows."""

    def __init__(self, *, id: str | None = None, classes: str | None = None) -> None:
        super().__init__(markup=False, id=id, classes=classes)
        self.links: list[Link] = []
        self._marked: list[Link] = []
        self._shown = Content()
        self._pointed = Link()

    def link(
        self, content: Content, act: Act | None = None, about: About | None = None, spaces: tuple[str, ...] = ()
    ) -> Content:
        self._marked.append(Link(act, about, spaces))
        return content.stylize(Style.from_meta({"link": len(self._marked) - 1}))

    @property
    def room(self) -> int:
        """The width of a row; the screen's until the widget has been laid out."""
        return self.content_size.width or self.app.size.width

    def show(self, content: Content) -> None:
        """Laying a screen out is slow, so that is asked for only when the height changes."""
        self.links, self._marked = self._marked, []
        if not content.is_same(self._shown):
            width = self.content_size.width
            heights = {max(ink.height(one, width), self.least_rows) for one in (content, self._shown)}
            self._shown = content
            self.update(content, layout=not width or len(heights) > 1)

    def _link_under(self, event: events.MouseEvent) -> Link:
        index = event.style.meta.get("link", len(self.links))
        return self.links[index] if index < len(self.links) else Link()

    def on_click(self, event: events.Click) -> None:
        link = self._link_under(event)
        if act := link.act or (link.about and Read(link.about)):
            event.stop()
            if event.chain == 1 or not isinstance(act, Do):  # a double click would play what the first one brought
                self.post_message(Chosen(act))

    def on_mouse_move(self, event: events.MouseMove) -> None:
        self._point_at(self._link_under(event))

    def on_leave(self) -> None:
        self._point_at(Link())

    def _point_at(self, link: Link) -> None:
        if link != self._pointed:
            self._pointed = link
            self.post_message(Pointed(self, link.about, link.spaces))
