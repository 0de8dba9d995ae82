"""What opens, what is recovered and what is refused."""

import random
import re
import tomllib

import pytest
import tomli_w
from hypothesis import given, settings
from hypothesis import strategies as st

from tracker.storage import Contents, Journal, OtherGameError, StorageError, peek, read
from tracker.storage.document import Document
from tracker.storage.reading import load

MORE = {"line": "end", "events": [{"say": "done"}]}

scalars = st.text() | st.integers(-(2**63), 2**63) | st.booleans() | st.floats(allow_nan=False) | st.datetimes()
values = st.recursive(scalars, lambda inner: st.lists(inner) | st.dictionaries(st.text(), inner), max_leaves=4)
tables = st.dictionaries(st.text(), values, max_size=3)


@settings(derandomize=True, max_examples=40, deadline=None, database=None)
@given(tables, tables, st.lists(st.tuples(tables, st.lists(tables, max_size=2)), max_size=2))
def test_whatever_is_written_reads_back_equal(setup, summary, parts):
    entries = [fields | {"events": events} for fields, events in parts]
    text = bytes(Document("chess", Contents(1, {"setup": setup}, summary, entries))).decode()
    table = tomllib.loads(text)
    assert (table["setup"], table.get("summary", {}), table.get("entry", [])) == (setup, summary, entries)


def test_controls_are_written_escaped(tmp_path, kind):
    text = "".join(map(chr, range(256))) + "\u202e\u2066\u2028"
    entry = {"line": text, "events": [{text: [text]}]}
    with Journal.create(tmp_path / "a.toml", kind, {"setup": {"name": text}}, [entry]) as journal:
        journal.append({"line": "\udc80", "events": []})
    assert not re.search("[\0-\x08\x0b-\x1f\x7f-\x9f\u202e\u2066\u2028]", journal.path.read_text(encoding="utf-8"))
    assert read(journal.path, kind).entries == [entry, {"line": "\ufffd", "events": []}]


EDITS = {
    "bom": lambda text: text.encode("utf-8-sig"),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "utf-32": lambda text: text.encode("utf-32"),
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16 without bom": lambda text: text.encode("utf-16-be"),
    "no last newline": lambda text: text.rstrip().encode(),
    "last line a comment": lambda text: (text + "# [[entry]] it's late").encode(),
    "comments everywhere": lambda text: text.replace("\n", ' # "[x\n').encode(),
    "indented": lambda text: text.replace("\n", "\n  ").replace("[[entry]]\n", '[[ "entry" ]]\n').encode(),
    "zeros after a power cut": lambda text: text.encode() + b"\0" * 99,
    "reformatted": lambda text: tomli_w.dumps(tomllib.loads(text)).encode(),
    "tables sorted": lambda text: tomli_w.dumps(dict(sorted(tomllib.loads(text).items()))).encode(),
}


@pytest.mark.parametrize("edit", EDITS)
def test_an_edited_file_is_the_same_game_and_plays_on(save, kind, header, entries, edit):
    before = read(save, kind)
    save.write_bytes(EDITS[edit](save.read_text(encoding="utf-8")))
    assert peek(save, kind) == Contents(1, header, before.summary)
    with Journal.open(save, kind) as journal:
        assert journal.contents == before
        journal.append(MORE, {"round": 3})
        assert read(save, kind) == Contents(1, header, {"round": 3}, [*entries, MORE])
        journal.truncate(1)
        assert read(save, kind) == Contents(1, header, {"round": 3}, entries[:1])


@pytest.mark.parametrize(
    "body",
    [
        'entry = [{ line = "[[entry]]\\n", events = [] }]\nsummary = { round = 1 }',
        '[[entry]]\nline = """\n[[entry]]\n"""\nevents = []',
    ],
)
def test_entries_spelled_another_way_can_be_undone(save, kind, body):
    save.write_text(f'format = 1\ngame = "chess"\n{body}')
    with Journal.open(save, kind) as journal:
        journal.append(MORE, {"round": 2})
        assert read(save, kind).entries == [{"line": "[[entry]]\n", "events": []}, MORE]
        journal.truncate(0)
    assert read(save, kind) == Contents(1, {}, {"round": 2})


@pytest.mark.parametrize("summary", [None, {"round": 2, "heroes": ["é"]}])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le"])
def test_a_cut_at_any_byte_keeps_every_whole_entry(tmp_path, kind, header, entries, encoding, summary):
    Journal.create(tmp_path / "a.toml", kind, header, entries, summary).close()
    text = (tmp_path / "a.toml").read_text(encoding="utf-8")

    def size(offset):
        return len(text[:offset].encode(encoding))

    ends = [size(found.end()) for found in re.finditer(r"events = \[\]|events = \[\n(?s:.*?)\n\]", text)]
    header_is_known_whole = size(re.search(r"\[su|\[\[e", text).end())
    data = text.encode(encoding)
    for cut in range(size(text.index("[setup]")), len(data)):
        if cut < header_is_known_whole:
            with pytest.raises(StorageError, match="cut short in its set-up"):
                load(data[:cut], "a", kind)
            continue
        contents = load(data[:cut], "a", kind)[0]
        assert (contents.header, contents.entries) == (header, entries[: sum(end <= cut for end in ends)]), cut
        assert len(contents.warnings) == (cut < ends[-1]), cut


def test_a_reformatted_save_cut_in_a_nested_list_keeps_the_entries_before(save, kind, entries):
    text = save.read_text(encoding="utf-8").replace('["a", "b"]', '[\n"a",\n"b",\n]')
    save.write_text(text[: text.index('"b"') + 2], encoding="utf-8")
    assert read(save, kind).entries == entries[:2]


def test_bytes_that_are_no_character_are_never_dropped_in_silence(save, kind, entries):
    sound = save.read_bytes()
    save.write_bytes(sound + "# Zoë was here".encode("cp1252"))
    with pytest.raises(StorageError, match="not UTF-8"):
        Journal.open(save, kind)
    save.write_bytes(damaged := sound + "# Zoë".encode("cp1252"))
    with Journal.open(save, kind) as journal:
        assert (journal.contents.entries, len(journal.contents.warnings)) == (entries, 1)
        journal.append(MORE)
    assert save.with_name("game.toml.damaged-1").read_bytes() == damaged


def test_a_cut_file_is_kept_before_the_first_write(save, kind, entries):
    damaged = save.read_bytes()[:-9]
    save.write_bytes(damaged)
    with Journal.open(save, kind) as journal:
        assert "cut short" in journal.contents.warnings[0]
        assert save.read_bytes() == damaged
        journal.append(MORE)
        journal.append(MORE)
    assert [each.read_bytes() for each in save.parent.iterdir() if each != save] == [damaged]
    assert (read(save, kind).entries, read(save, kind).warnings) == ([*entries[:2], MORE, MORE], [])


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("to = 3", "to = "),
        ('line = "draw"', "line = draw"),
        ("seed = 7", "seed 7"),
        ('"go e"', '"go e'),
        ('"draw"', "'draw"),
    ],
)
def test_damage_before_the_end_is_refused_with_its_line(save, kind, old, new):
    text = save.read_text(encoding="utf-8")
    save.write_text(text.replace(old, new), encoding="utf-8")
    line = text[: text.index(old)].count("\n") + 1
    with pytest.raises(StorageError, match=f"line {line}:"):
        read(save, kind)


@pytest.mark.parametrize(
    ("first", "message"),
    [('line = "a"', "line 3: entry 1 has no list"), ("events = [1]", "line 3"), ('line = """a', "lines 3 to 4")],
)
def test_a_broken_entry_does_not_pass_for_a_cut(save, kind, first, message):
    save.write_text(f'format = 1\ngame = "chess"\n[[entry]]\n{first}\n[[entry]]\nevents = []\n')
    with pytest.raises(StorageError, match=message):
        read(save, kind)


@pytest.mark.parametrize("reader", [read, peek, Journal.open])
@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "is empty"),
        (b"\xef\xbb\xbf \r\n", "is empty"),
        (b"[project]\nname = 'x'\n", "not a saved game of Chess"),
        (b"Dear diary,\n", "not a saved game of Chess"),
        (b"\x89PNG\r\n", "not UTF-8"),
        (b"format = true\ngame = 'chess'", "no format number"),
        (b"format = 2\ngame = 'chess'", r"newer format \(2\)"),
        (b"format = 2\ngame = 'chess'\n[new]\n???\n[[entry]]\n", "newer format"),
        (b"format = 9\ngame = 'go'", "another game"),
        (b"format = 1\ngame = 'chess'\nentry = 3", "damaged"),
        (b"format = 1\ngame = 'chess'\nx = " + b"[" * 2000, "nested too deeply"),
    ],
    ids=range(11),
)
def test_refusals_name_file_and_cause_and_touch_nothing(tmp_path, kind, reader, data, cause):
    (tmp_path / "a.toml").write_bytes(data)
    with pytest.raises(StorageError, match=f"a.toml .*{cause}") as refusal:
        reader(tmp_path / "a.toml", kind)
    assert [each.read_bytes() for each in tmp_path.iterdir()] == [data]
    if cause == "another game":
        assert isinstance(refusal.value, OtherGameError)
        assert refusal.value.game == "go"


def test_peek_reads_a_long_head_and_nothing_after_it(tmp_path, kind):
    header = {"setup": {"note": "é" * 9000}}
    Journal.create(tmp_path / "a.toml", kind, header, [MORE] * 2000, {"round": 6}).close()
    with (tmp_path / "a.toml").open("ab") as file:
        file.write(b"\xff not even text")
    assert peek(tmp_path / "a.toml", kind) == Contents(1, header, {"round": 6})


def test_a_mangled_save_is_refused_clearly_or_can_be_played_on(save, kind):
    chance, original, opened = random.Random(4), save.read_bytes(), 0
    pieces = [b"", b"", b"\n", b'"', b"'''", b"[", b"]", b"#", b"\x1b", b"\xff", b"\n[[entry]]\n", b"\n[summary]\n"]
    for _ in range(2500):
        data = bytearray(original)
        for _ in range(chance.randint(1, 2)):
            at = chance.randrange(len(data) + 1)
            data[at : at + chance.choice([0, 0, 1, 9, 60, 999])] = chance.choice(pieces)
        try:
            contents, text = load(bytes(data), "a", kind)
        except StorageError as error:
            assert str(error).startswith("a ") and str(error).isprintable()
            continue
        opened += 1
        document = Document.from_text("chess", contents, text) or Document("chess", contents)
        document.replace_from(len(document), [MORE], {"round": 9})
        expected = Contents(contents.format, contents.header, {"round": 9}, [*contents.entries, MORE])
        assert load(bytes(document), "a", kind)[0] == expected, data
    assert opened > 100
