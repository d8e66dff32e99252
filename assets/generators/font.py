"""Writes the pixel font as a TTF.

Each line of glyphs.txt is a character and its rows, from the top of the capitals down.
"""
import unicodedata
from pathlib import Path

from fontTools.fontBuilder import FontBuilder  # type: ignore
from fontTools.pens.ttGlyphPen import TTGlyphPen  # type: ignore

Dots = set[tuple[int, int]]
Glyph = tuple[int, Dots]  # width, and the inked (x, y); y = 0 is the top of the capitals

UNIT = 128  # font units to a pixel
EM, ASCENT, DESCENT, CAPITALS = 16, 10, 2, 7  # pixels
ACCENTS = {
    "\u0300": "#.. .#.", "\u0301": "..# .#.", "\u0302": ".#. #.#", "\u0303": ".## ##.",
    "\u0308": "... #.#", "\u030a": "### #.#", "\u0327": ".#. ##.", "\u0306": "#.# .#.",
}
CEDILLA = "\u0327"
CYRILLIC_TWINS = dict(zip("АВЕКМНОРСТХЅІЈаеорсухѕіј", "ABEKMHOPCTXSIJaeopcyxsij"))


def dots_of(rows: str, left: int = 0, top: int = 0) -> Dots:
    return {(left + x, top + y) for y, row in enumerate(rows.split())
            for x, dot in enumerate(row) if dot == "#"}


def read_glyphs() -> dict[str, Glyph]:
    glyphs: dict[str, Glyph] = {" ": (3, set())}
    for line in Path(__file__).with_name("glyphs.txt").read_text("utf-8").splitlines():
        glyphs[line[0]] = (len(line.split()[1]), dots_of(line[2:]))
    return glyphs | {letter: glyphs[twin] for letter, twin in CYRILLIC_TWINS.items()}


def add_accented_letters(glyphs: dict[str, Glyph]) -> None:
    for letter in map(chr, [*range(0xC0, 0x100), *range(0x400, 0x460)]):
        base, *marks = list(unicodedata.normalize("NFD", letter))
        if marks:
            width, dots = glyphs["ı" if base in ("i", "\u0456") else base]
            top = CAPITALS if marks[0] == CEDILLA else -3 if base.isupper() else -1
            glyphs[letter] = (width, dots | dots_of(ACCENTS[marks[0]], (width - 2) // 2, top))


def outline(dots: Dots) -> object:
    pen = TTGlyphPen(None)
    for x, y in sorted(dots):
        left, top = x * UNIT, (CAPITALS - y) * UNIT
        pen.moveTo((left, top))
        pen.lineTo((left + UNIT, top))
        pen.lineTo((left + UNIT, top - UNIT))
        pen.lineTo((left, top - UNIT))
        pen.closePath()
    return pen.glyph()


def write_font(path: Path) -> None:
    glyphs = read_glyphs()
    add_accented_letters(glyphs)
    names = {ord(letter): f"uni{ord(letter):04X}" for letter in glyphs}
    named = {".notdef": glyphs["?"]} | {names[ord(c)]: glyph for c, glyph in glyphs.items()}
    builder = FontBuilder(EM * UNIT, isTTF=True)
    builder.setupGlyphOrder(list(named))
    builder.setupCharacterMap(names)
    builder.setupGlyf({name: outline(dots) for name, (_, dots) in named.items()})
    builder.setupHorizontalMetrics({
        name: ((width + 1) * UNIT, min((x for x, _ in dots), default=0) * UNIT)
        for name, (width, dots) in named.items()})
    builder.setupHorizontalHeader(ascent=ASCENT * UNIT, descent=-DESCENT * UNIT)
    builder.setupNameTable({"familyName": "Hairline", "styleName": "Regular"})
    builder.setupOS2(usWinAscent=ASCENT * UNIT, usWinDescent=DESCENT * UNIT, fsType=0)
    builder.setupPost()
    # A fixed date makes the file the same each time it is generated.
    builder.updateHead(created=3_850_000_000, modified=3_850_000_000)
    builder.font.recalcTimestamp = False
    builder.save(str(path))
