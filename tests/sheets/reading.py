"""Reading a PDF back."""

import unicodedata
from io import BytesIO

from pypdf import PdfReader, Transformation


def pages(printed):
    return PdfReader(BytesIO(printed.pdf)).pages


def squeezed(text):
    """Without what layout changes: spaces, line breaks, capitals and ligatures."""
    return "".join(unicodedata.normalize("NFKC", text).casefold().replace("\u2060", "").split())


class Words:
    """`"some words" in Words(printed)`, however they were laid out."""

    def __init__(self, printed, page=None):
        chosen = pages(printed) if page is None else [pages(printed)[page]]
        self.text = squeezed("".join(each.extract_text() for each in chosen))

    def __contains__(self, words):
        return squeezed(words) in self.text

    def __repr__(self):
        return self.text


def overflow(printed):
    """Where text starts off its page, and the runs of W that are too long for any line."""
    return [fault for page in pages(printed) for fault in _overflow(page)]


def _overflow(page):
    starts = []

    def visit(operator, operands, matrix, text_matrix):
        if operator in (b"Tj", b"TJ"):
            starts.append(Transformation(matrix).apply_on(text_matrix[4:]))

    lines = page.extract_text(visitor_operand_before=visit).splitlines()
    width, height = page.mediabox.upper_right
    yield from ((x, y) for x, y in starts if not (20 < x < width - 20 and 10 < y < height - 10))
    yield from (line for line in lines if "W" * 100 in line)
