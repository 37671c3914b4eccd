"""A spaCy component that sets `doc.ents`: `nlp.add_pipe("tldt", config={"model": "my-tagger"})`."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from spacy.language import Language
from spacy.tokens import Doc
from spacy.util import filter_spans, minibatch

from tldt.tagging.entities import Entity
from tldt.tagging.tagger import Tagger


class EntityTagger:
    """Our entities replace any earlier ones that they overlap."""

    def __init__(self, tagger: Tagger, threshold: float | None) -> None:
        tagger.check_ready()
        self._tagger, self._threshold = tagger, threshold

    def __call__(self, doc: Doc) -> Doc:
        return next(self.pipe([doc]))

    def pipe(self, docs: Iterable[Doc], batch_size: int = 128) -> Iterator[Doc]:
        """The documents, tagged in batches."""
        for batch in minibatch(docs, batch_size):
            found = self._tagger.tag_many([doc.text for doc in batch], threshold=self._threshold)
            yield from map(_with_entities, batch, found)


@Language.factory(
    "tldt", assigns=["doc.ents"], retokenizes=True, default_config={"threshold": None, "trust_code": False}
)
def make(nlp: Language, name: str, model: str, threshold: float | None, trust_code: bool) -> EntityTagger:
    """`model` is the folder of a saved tagger."""
    return EntityTagger(Tagger.load(model, trust_code=trust_code), threshold)


def _with_entities(doc: Doc, entities: Sequence[Entity]) -> Doc:
    earlier = [(span.start_char, span.end_char, span.label_) for span in doc.ents]
    _split_at(doc, {edge for entity in entities for edge in (entity.start, entity.end)})
    own = [(entity.start, entity.end, entity.label) for entity in entities]
    covered = {position for start, end, _ in own for position in range(start, end)}
    kept = [each for each in earlier if covered.isdisjoint(range(*each[:2]))]
    spans = (doc.char_span(start, end, label, alignment_mode="expand") for start, end, label in own + kept)
    doc.set_ents(filter_spans(span for span in spans if span is not None))
    return doc


def _split_at(doc: Doc, edges: set[int]) -> None:
    """spaCy's entities are whole tokens, so a token that an entity ends inside is split there."""
    with doc.retokenize() as retokenizer:
        for token in doc:
            if cuts := [cut for cut in range(1, len(token)) if token.idx + cut in edges]:
                parts = [token.text[start:end] for start, end in pairwise([0, *cuts, len(token)])]
                head = (token, 0) if token.head == token else token.head
                retokenizer.split(token, parts, heads=[head, *[(token, 0)] * len(cuts)])
