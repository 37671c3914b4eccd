"""How good a tagger from a few labelled sentences is, and how to make it better."""

import os
import warnings
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import compress
from typing import Any, NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from tldt.core import Unchecked, UserError
from tldt.data.episodes.folds import copies, deal, shuffled_copies
from tldt.data.episodes.k_shot import Episode
from tldt.data.scoring.counts import Counts, count_matches, total
from tldt.data.text import Sentence, Span, letters_key, mentions, tags_of, types_of
from tldt.model.encoder.seen import seen_positions
from tldt.model.systems.base import Found, lengths_of, words_of
from tldt.tagging.batches import batches
from tldt.tagging.checks import check_labels
from tldt.tagging.evaluation.mistakes import Mistake, conflicts, mistakes_in
from tldt.tagging.examples import Examples, ReadExamples, read_examples
from tldt.tagging.labels import Labels, read_labels
from tldt.tagging.tagger import Tagger

THRESHOLDS = (0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9)
FEWEST_SENTENCES = 4
_SHARES = (1 / 8, 1 / 4, 1 / 2)
_RESAMPLES = 2000
_MOST_SUSPECTS, _LEAST_SUSPICION = 20, 1.0

Split = tuple[list[Sentence], list[int]]
"""Examples, and the positions of the sentences that they are to tag."""


@dataclass(frozen=True, kw_only=True)
class Evaluation:
    """Scores run from 0 to 100. No sentence was among the examples of the tagger that tagged it."""

    f1: float
    interval: tuple[float, float]
    """95%, from resampling the scored sentences."""
    precision: float
    recall: float
    examples: int
    sentences: int
    """Those that were scored."""
    folds: int | None
    """None if a test file was scored."""
    pretrained_on: list[int]
    """The numbers, from 1, of the scored sentences on which the model was pre-trained. They flatter `f1`."""
    unseen_f1: float | None
    """On the other sentences. None if there are none."""
    types: dict[str, dict[str, float]]
    thresholds: list[dict[str, float]]
    curve: list[dict[str, Any]]
    """F1 by the number of examples. Each point after the first has its `gain`, with a `gain_interval`."""
    errors: list[Mistake]
    suspects: list[Mistake]
    """The errors in which the label is most likely the one at fault, the most likely first."""


class _Tagged(NamedTuple):
    best: list[Span]
    possible: list[tuple[Span, float]]
    chances: Tensor | None


def evaluate(
    examples: Examples,
    *,
    model: str | os.PathLike[str] | Tagger = "base",
    test: Examples | None = None,
    labels: Labels | None = None,
    tune: bool | None = None,
    replace: bool = False,
    encoding: str | None = None,
    unchecked: Unchecked | None = None,
    trust_code: bool = False,
    progress: Callable[[str, int, int], None] = lambda *_: None,
) -> Evaluation:
    """Cross-validate on `examples` or, given a `test`, adapt to them and score that.

    Args:
        examples: Labelled sentences, as `Tagger.adapt` takes them.
        model: "base", a model's folder, or a tagger that is loaded already. Any examples and
            labels that it has are used too, except to tag those very sentences.
        test: Sentences to score, in the same forms. Any that are among the examples are left out.
        labels: Names or descriptions, as `Tagger.adapt` takes them.
        tune: Also train on the examples. By default, the model's own configuration decides.
        replace: Drop the examples and labels that `model` has.
        encoding: Of the files that are not Unicode.
        unchecked: "keep" or "skip", for a file's rows that nobody seems to have labelled or corrected.
        trust_code: Let the model run its author's own code.
        progress: Called with a stage's name, the steps done and the steps in all.

    Returns:
        The scores from 0 to 100, overall and by type, threshold and number of examples, and the errors.

    Raises:
        UserError: The input cannot be read, the model cannot be adapted to it, or too little is left to
            score: cross-validation needs four different sentences.
    """
    known = read_examples(examples, encoding=encoding, unchecked=unchecked)
    scored = (
        known if test is None else _unseen(read_examples(test, encoding=encoding, unchecked=unchecked), known)
    )
    described = read_labels(labels, encoding)
    if test is None and (distinct := len(copies(known))) < FEWEST_SENTENCES:
        raise UserError(
            f"cross-validation needs {FEWEST_SENTENCES} different sentences, and there are {distinct}"
        )
    tagger = model if isinstance(model, Tagger) else Tagger.load(model, trust_code=trust_code)
    system, saved = tagger.system, list[Sentence]()
    if tagger.adapted and not replace:
        is_scored = {letters_key(each.words) for each in scored}
        saved = [each for each in tagger.examples_besides(known) if letters_key(each.words) not in is_scored]
        described, tune = (
            tagger.labels_with(described),
            True if tune is None and tagger.adapted.tuned else tune,
        )
    with tagger.lock:
        check_labels(system, [*saved, *known], described, tune)
    tagger.warn_of_script(words_of(known))
    # A type whose only example is held out can still be found by its name.
    described = dict.fromkeys(types_of([*saved, *known]), "") | described
    if unknown := sorted(set(types_of(scored)) - set(described)):
        warnings.warn(
            f"the test has types without examples, which count as missed: {', '.join(unknown)}", stacklevel=2
        )
    types = sorted({*described, *unknown})

    is_slow = (system.tunes if tune is None else tune) or sum(lengths_of(words_of(known))) > 4000
    splits = _folds(known, 5 if is_slow else 10) if test is None else [(known, list(range(len(scored))))]
    shares = [share for share in _SHARES if share * len(splits[0][0]) >= 4]
    runs: dict[float, dict[int, _Tagged]] = {share: {} for share in (*shares, 1)}
    texts = system.texts(Episode((*saved, *known), tuple(scored)))
    with torch.no_grad(), tagger.lock, system.embedder.remembering(texts):
        for done, (share, (support, held)) in enumerate((s, split) for s in runs for split in splits):
            progress("Scoring", done, len(runs) * len(splits))
            fitted = _fit(tagger, saved + _part(support, share, done), described, tune)
            runs[share].update(
                zip(held, _tag(fitted, [scored[i] for i in held], types, share == 1), strict=True)
            )
    progress("Scoring", len(runs) * len(splits), len(runs) * len(splits))
    rows = {share: [run[position] for position in range(len(scored))] for share, run in runs.items()}
    size = np.mean([len(support) for support, _ in splits])
    seen = seen_positions(tagger.folder.encoder(), scored)
    result = _summary(
        scored, rows, types, seen, float(size), len(known), len(splits) if test is None else None
    )
    if seen:
        warnings.warn(_seen_note(result), stacklevel=2)
    return result


def _seen_note(result: Evaluation) -> str:
    """What it means for the score that the model was pre-trained on some of the sentences."""
    rest = "" if result.unseen_f1 is None else f" On the others, F1 is {result.unseen_f1:.1f}."
    return (
        f"the model was pre-trained on {len(result.pretrained_on)} of these {result.sentences} sentences, "
        f"so it will score lower on new text.{rest}"
    )


def _fit(
    tagger: Tagger, support: list[Sentence], described: dict[str, str], tune: bool | None
) -> Tagger | None:
    """None if these examples have no entity, and the model cannot do without."""
    if mentions(support):
        return tagger.fitted(support, described, tune)
    return None if tagger.system.needs_examples else tagger.fitted([], described, False)


def _unseen(test: ReadExamples, known: list[Sentence]) -> ReadExamples:
    seen = {letters_key(sentence.words) for sentence in known}
    is_new = [letters_key(sentence.words) not in seen for sentence in test]
    kept = ReadExamples(compress(test, is_new), compress(test.places, is_new))
    if not kept:
        raise UserError("every test sentence is among the examples. Without a test, they are cross-validated")
    if len(kept) < len(test):
        warnings.warn(
            f"left out {len(test) - len(kept)} test sentences that are among the examples", stacklevel=3
        )
    return kept


def _folds(sentences: list[Sentence], count: int) -> list[Split]:
    folds = [(set(held), held) for held in deal(sentences, count)]
    return [([s for position, s in enumerate(sentences) if position not in out], held) for out, held in folds]


def _part(support: list[Sentence], share: float, seed: int) -> list[Sentence]:
    if share == 1:
        return support
    groups = shuffled_copies(support, seed)
    return [support[position] for group in groups[: round(share * len(groups))] for position in group]


def _tag(tagger: Tagger | None, sentences: list[Sentence], types: list[str], in_full: bool) -> list[_Tagged]:
    if tagger is None:
        return [_Tagged([], [], None) for _ in sentences]
    predictor, tagged = tagger.predictor, list[_Tagged]()
    for batch in batches(words_of(sentences), len, first=4000):
        best = [[span for span, _ in row] for row in predictor.find(batch)]
        possible: Found = predictor.find_above(batch, THRESHOLDS[0]) if in_full else [[]] * len(batch)
        chances = (
            predictor.type_chances(batch, types).split(lengths_of(batch)) if in_full else [None] * len(batch)
        )
        tagged += map(_Tagged, best, possible, chances)
    return tagged


def _summary(
    scored: ReadExamples,
    rows: dict[float, list[_Tagged]],
    types: list[str],
    seen: list[int],
    size: float,
    examples: int,
    folds: int | None,
) -> Evaluation:
    def counts(
        found: Sequence[Sequence[Span]], positions: Sequence[int] = range(len(scored))
    ) -> dict[str, Counts]:
        predicted = (tags_of(found[each], len(scored[each].words)) for each in positions)
        return count_matches((scored[each].tags for each in positions), predicted)

    groups = shuffled_copies(scored)
    weights = np.random.default_rng(0).multinomial(len(groups), [1 / len(groups)] * len(groups), _RESAMPLES)
    curve: list[dict[str, Any]] = []
    resampled = None
    for share, tagged in rows.items():
        best = [each.best for each in tagged]
        by_group = np.array([total(counts(best, group).values()) for group in groups])
        before, resampled = resampled, _f1(weights @ by_group)
        point = {
            "examples": round(share * size),
            "f1": float(_f1(by_group.sum(axis=0))),
            "interval": _middle(resampled),
        }
        if before is not None:
            point |= {"gain": point["f1"] - curve[-1]["f1"], "gain_interval": _middle(resampled - before)}
        curve.append(point)

    by_type = counts([each.best for each in rows[1]])
    errors = [
        mistake
        for number, (sentence, row) in enumerate(zip(scored, rows[1], strict=True), 1)
        for mistake in mistakes_in(number, scored.places[number - 1], sentence, row.best, row.chances, types)
    ]
    doubted = sorted([*conflicts(scored, scored.places), *errors], key=lambda mistake: -mistake.suspicion)
    above = {t: [[span for span, sure in each.possible if sure >= t] for each in rows[1]] for t in THRESHOLDS}
    overall, unseen = total(by_type.values()), sorted(set(range(len(scored))) - set(seen))
    return Evaluation(
        f1=overall.f1,
        interval=curve[-1]["interval"],
        precision=overall.precision,
        recall=overall.recall,
        examples=examples,
        sentences=len(scored),
        folds=folds,
        pretrained_on=[position + 1 for position in seen],
        unseen_f1=total(counts([each.best for each in rows[1]], unseen).values()).f1 if unseen else None,
        types={label: each.as_dict() for label, each in by_type.items()},
        thresholds=[
            {"threshold": t, **total(counts(found).values()).as_dict()} for t, found in above.items()
        ],
        curve=curve,
        errors=errors,
        suspects=[each for each in doubted[:_MOST_SUSPECTS] if each.suspicion >= _LEAST_SUSPICION],
    )


def _f1(counts: NDArray[Any]) -> NDArray[np.float64]:
    return 200 * counts[..., 0] / np.maximum(1, counts[..., 1] + counts[..., 2])


def _middle(values: NDArray[np.float64]) -> tuple[float, float]:
    low, high = np.percentile(values, [2.5, 97.5])
    return float(low), float(high)
