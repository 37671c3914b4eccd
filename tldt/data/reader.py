"""Read a labelled corpus: columns, inline markup or ready-made episodes."""

import json
import re
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path

from tldt.data.decoding import open_text
from tldt.data.episodes import Episode
from tldt.data.sentence import Sentence
from tldt.data.tags import Span, spans, tags_of

HUB_PREFIX = "hf:"
_MARKUP = re.compile(r"\[([^\[\]]+)\]\(([^()]+)\)")


@dataclass(frozen=True)
class Corpus:
    sentences: list[Sentence]
    repairs: list[str]
    episodes: list[Episode]


def read_corpus(path: Path | str) -> Corpus:
    with open_text(Path(path)) as text:
        lines = list(text.lines)
    if lines[0].startswith("{"):
        episodes = [
            Episode(*(tuple(map(_sentence, e[p]["seq_ins"], e[p]["seq_outs"])) for p in ("support", "batch")))
            for domain in json.loads("\n".join(lines)).values()
            for e in domain
        ]
        return Corpus([s for e in episodes for s in e.support + e.queries], [], episodes)
    if any(_MARKUP.search(line) and "\t" not in line for line in lines[:50]):
        return Corpus([_inline(line) for line in lines if line.strip()], [], [])
    rows = [line.split() for line in lines if not line.startswith("-DOCSTART-")]
    blocks = [list(block) for filled, block in groupby(rows, bool) if filled]
    prefix = blocks[0][0][0][:3]
    cut = 3 if prefix[2:] == ":" and all(row[0].startswith(prefix) for row in rows if row) else 0
    sentences = [_sentence([r[0][cut:] for r in block], [r[-1] for r in block]) for block in blocks]
    return Corpus(sentences, [f"removed the prefix {prefix!r} from every word"] if cut else [], [])


def _sentence(words: list[str], tags: list[str]) -> Sentence:
    return Sentence(tuple(words), tags_of(spans(tags), len(tags)))


def _inline(line: str) -> Sentence:
    words: list[str] = []
    found = []
    position = 0
    for match in _MARKUP.finditer(line):
        words += line[position : match.start()].split()
        found.append(Span(len(words), len(words) + len(match[1].split()), match[2]))
        words += match[1].split()
        position = match.end()
    words += line[position:].split()
    return Sentence(tuple(words), tags_of(found, len(words)))
