"""GA's and users' text stays text, as a CommonMark parser sees it."""

from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from harness.report import markdown as md

PARSER = MarkdownIt("commonmark").enable(["table", "strikethrough"])
PIECES = [*"\\`*_[]()<>|~&#!-+=.:1 aC♭\n\r\x1b", "&amp;", "```", "<b>", "---", "1. "]
hostile = st.lists(st.sampled_from(PIECES), min_size=1, max_size=10).map("".join).filter(str.strip)


def inline_parts(markdown):
    inlines = [token for token in PARSER.parse(markdown) if token.type == "inline"]
    return [[(child.type, child.content) for child in inline.children] for inline in inlines]


@settings(max_examples=200)
@given(hostile)
def test_in_a_table_cell(text):
    cells = inline_parts(md.table(["a", "b"], [[md.cell(text), "end"]]))
    assert cells[2:] == [[("text", md.printable(text).strip())], [("text", "end")]]


@settings(max_examples=300)
@given(hostile)
def test_in_a_paragraph(text):
    assert [token.type for token in PARSER.parse(md.paragraph(text))][0] == "paragraph_open"
    assert inline_parts(md.paragraph(text)) == [[("text", md.printable(text.strip()))]]


@given(hostile)
def test_in_code(text):
    ((span,),) = inline_parts(md.code(text))
    assert (span[0], span[1].strip()) == ("code_inline", md.printable(text).strip())
    assert [token.type for token in PARSER.parse(md.fenced(text))] == ["fence"]


def test_nobody_is_mentioned():
    assert "@someone" not in md.escape("ask @someone")
