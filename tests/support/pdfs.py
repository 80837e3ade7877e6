"""Reading a PDF back, with an engine that had no part in writing it."""

import pypdfium2


def page_texts(content):
    return [page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(content)]


def inked_boxes(page):
    """Each visible character of a page, with its (left, bottom, right, top)."""
    text = page.get_textpage()
    characters = ((text.get_text_range(i, 1), text.get_charbox(i)) for i in range(text.count_chars()))
    return [(character, box) for character, box in characters if character.strip()]
