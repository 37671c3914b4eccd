"""Split raw prose, in any script, into words.

An entity can cover several words but never part of one, so in doubt this splits: at hyphens, slashes
and apostrophes, and between the characters of scripts that are written without spaces.
"""

from collections.abc import Iterable, Iterator

import regex

_UNSPACED = r"\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}\p{Tibetan}ー"
_INVISIBLE = r"\s\p{Z}\p{Cc}\p{Cf}"
_LETTER = rf"[[\p{{L}}\p{{N}}_]--[{_UNSPACED}]]"
# Joiners such as ZWNJ belong to the word. The zero-width space is the one that does not.
_MARK = r"[\p{M}\p{Cf}--[\u200b]]"
_RUN = rf"{_LETTER}[{_LETTER}{_MARK}]*+"

_WORD = regex.compile(
    rf"""
      (?:https?://|www\.) [!#-;=?-~]* [A-Za-z0-9/]                         # a web address
    | [A-Za-z0-9][A-Za-z0-9._+\-]{{0,63}}+ @ [A-Za-z0-9\-]{{1,63}}+ (?:\.[A-Za-z0-9\-]++)+  # e-mail
    | (?:[\p{{Lu}}\p{{Ll}}]\.){{2,}}+ (?!{_MARK})                          # U.S., e.g.
    | (?<=\p{{L}}) ['’] (?i:s|t|d|m|re|ve|ll) (?![{_LETTER}{_MARK}])       # the 's of a possessive
    | (?:(?<!{_LETTER})[@\#])? {_RUN} (?: (?<=\d) [.,:٫٬] (?=\d) {_RUN} )*+  # a word, @name, 3.5, 10:30
    | \p{{Katakana}} [\p{{Katakana}}ー\p{{M}}]*+
    | \.{{2,}}+ | -{{2,}}+
    | (?![{_INVISIBLE}]) \X                                                # any other one character
    """,
    regex.VERBOSE | regex.VERSION1,
)


def split_words(text: str) -> list[tuple[int, int]]:
    """The start and (exclusive) end of each word. Only spaces and invisible characters are left out."""
    return list(word_offsets(text))


def word_offsets(text: str) -> Iterator[tuple[int, int]]:
    """`split_words`, for a caller that may stop early."""
    return (match.span() for match in _WORD.finditer(text))


def locate_words(words: Iterable[str], text: str) -> list[tuple[int, int]] | None:
    """Where someone else's words lie in `text`, or None if it is not those words and spaces."""
    offsets, end = [], 0
    for word in words:
        start = text.find(word, end)
        if start < 0 or split_words(text[end:start]):
            return None
        offsets.append((start, end := start + len(word)))
    return None if split_words(text[end:]) else offsets
