"""What users write stays text: in the page, in Markdown, in BBCode, in a spreadsheet and on the terminal."""

import csv
import io
import re
import shlex
import unicodedata
from html.parser import HTMLParser

import pytest
from markdown_it import MarkdownIt

from tests.cli.commands import NEW, done, run, saved

TEXTS = [
    "Bob [/] <b>",
    "<script>alert(1)</script>",
    '"><img src=x> &amp; </style>',
    "**a** _b_ `c` ~~d~~ | e",
    "[x](y) ![z](w) <a@b.cd>",
    "# 1. ``` \\* end\\",
    "www.example.com https://example.com/a a@example.com",
    "[/q][b]a[/b][/c] [url=x]y[/url] <i :) :star: {W} @me",
    "{{ 7 * 7 }} {% raw %} > 1) x",
]


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.tags.append((tag, [name for name, _ in attrs]))

    def handle_data(self, data):
        self.text += data.replace("\u2060", "")


def exported(folder, text, suffix, flags):
    folder.mkdir()
    name = shlex.quote(text)
    (data := folder / "cards.toml").write_text(
        f"[units.mine]\nname = '{text}'\ntier = 'regular'\nlevel = 1\ncost = 1\narmor = 1\nrecruit_at = []"
    )
    options = f"{NEW} --players={name} --campaign={name} --data {shlex.quote(str(data))}"
    lines = f"note {text}", f"gain unit mine; note {text} // {text}", f"introduction {text}", f"conclusion {text}"
    done("export", saved(folder / "game.toml", *lines, options=options), out := folder / f"out{suffix}", *flags)
    return out.read_text(encoding="utf-8")


@pytest.mark.parametrize("flags", [[], ["--entries"]])
@pytest.mark.parametrize("suffix", [".html", ".md"])
def test_names_and_notes_add_no_element_to_a_chronicle(tmp_path, suffix, flags):
    def page_with(folder, text):
        written = exported(tmp_path / folder, text, suffix, flags)
        return Page(MarkdownIt("gfm-like").render(written) if suffix == ".md" else written)

    plain = page_with("plain", "harmless")
    for index, text in enumerate(TEXTS):
        page = page_with(str(index), text)
        assert page.tags == plain.tags
        assert page.text.lower().count(text.lower()) == plain.text.lower().count("harmless") >= 8


def test_an_address_in_markdown_is_broken_by_an_unseen_character(tmp_path):
    """GitHub looks for addresses after it has undone the escapes."""
    assert not re.search(r"@\w", MarkdownIt().render(exported(tmp_path / "game", "a@b_c.de @me", ".md", [])))


@pytest.mark.parametrize("flags", [[], ["--entries"]])
def test_names_and_notes_add_no_tag_smiley_or_link_to_bbcode(tmp_path, flags):
    plain = exported(tmp_path / "plain", "harmless", ".bbcode", flags)
    assert set(re.findall(r"\[/?(\w*)", plain)) <= {"b", "i", "u", "size", "q", "c"}
    for index, text in enumerate(TEXTS):
        post = exported(tmp_path / str(index), text, ".bbcode", flags)
        assert re.findall(r"\[.*?\]", post) == re.findall(r"\[.*?\]", plain)
        assert not re.search(r"<|://|www\.|:\)|:star:|\{W|@\w", post)
        read = unicodedata.normalize("NFKC", post).replace("\u200b", "")
        assert read.lower().count(text.lower()) == plain.lower().count("harmless") >= 8


@pytest.mark.parametrize("text", ["=1+1", "+SUM(A1)", "-2+3", "@A1", " =1", 'a";=1'])
def test_no_cell_of_the_csv_is_a_formula(tmp_path, text):
    saved(tmp_path / "=game.toml", options=f"{NEW} --players={shlex.quote(text)} --campaign={shlex.quote(text)}")
    table = done("campaign", tmp_path, "--csv")
    for separator in ",;":
        cells = [cell for row in csv.reader(io.StringIO(table), delimiter=separator) for cell in row]
        assert not [cell for cell in cells if cell.lstrip(' "').startswith(("=", "+", "-", "@"))]
    assert next(csv.DictReader(io.StringIO(table)))["campaign"].replace("'", "") == text


def controls_in(text):
    return {char for char in text if unicodedata.category(char) in ("Cc", "Cf")} - {"\n"}


@pytest.mark.parametrize("word", ["Zoë", "Full Conquest", "tovak", "prowlers", "start.c", "mage-knight", "day", "seed"])
def test_control_characters_in_a_file_never_reach_the_terminal(save, tmp_path, word):
    text = save.read_text(encoding="utf-8").replace("seed =", '"seed" =')
    save.write_text(text.replace(word, word + r"\u001b[2J\u0007\u009b\u202e\r"), encoding="utf-8")
    results = [run(command, save) for command in ("show", "check", "pack")]
    results += [run("campaign", save.parent), run("campaign", save.parent, "--csv"), run("show", save, "--json")]
    results += [run("export", save, tmp_path / f"out{suffix}") for suffix in (".html", ".md", ".txt")]
    results += [run("export", save, tmp_path / f"out.entries{suffix}", "--entries") for suffix in (".html", ".md")]
    results += [run("log", save, stdin="undo\nredo\namend 1 fame +2")]
    written = "".join(path.read_text(encoding="utf-8") for path in tmp_path.glob("out.*"))
    assert not controls_in("".join(result.out + result.err for result in results) + written)


@pytest.mark.parametrize("line", ["note \x1b[2J", "amend 1 \x1b[2J", "save \x1b[2J", "\x07"])
def test_a_line_with_a_control_character_is_refused_without_echoing_it(save, line):
    assert not controls_in(run("log", save, stdin=line).refusal)
