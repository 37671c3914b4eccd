"""Ready-made episodes, as Hou et al. and Few-NERD publish them."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from tldt.data.files import Place, Report, describe
from tldt.data.formats.json_file import from_parallel_lists
from tldt.data.formats.records import Located


class EpisodeRecords(NamedTuple):
    """One episode, before its tags are read."""

    place: Place
    support: list[Located]
    queries: list[Located]
    is_n_way: bool


def holds_episodes(value: object) -> bool:
    """Whether a file's first JSON value is an episode, or holds some."""
    return any(
        isinstance(each, dict) and isinstance(each.get("support"), dict) for each in _episodes_in(value)
    )


def episode_records(values: Iterable[tuple[int, object]], report: Report) -> Iterator[EpisodeRecords]:
    """The episodes in a file's values."""
    number = 0
    for line, value in values:
        for episode in _episodes_in(value):
            number += 1
            place = line if episode is value else f"episode {number}"
            is_n_way = isinstance(episode, dict) and "query" in episode
            with report.one_record():
                keys = ("support", "query" if is_n_way else "batch")
                support, queries = (_part(episode, key, is_n_way, place, report) for key in keys)
                yield EpisodeRecords(place, support, queries, is_n_way)


def _episodes_in(value: object) -> list[Any]:
    match value:
        case {"support": dict()}:
            return [value]
        case dict():
            listed = [each for domain in value.values() if isinstance(domain, list) for each in domain]
            return listed if any(isinstance(each, dict) and "support" in each for each in listed) else [value]
    return value if isinstance(value, list) else [value]


def _part(episode: object, key: str, is_n_way: bool, place: Place, report: Report) -> list[Located]:
    content = episode.get(key) if isinstance(episode, dict) else None
    if not (rows := from_parallel_lists(content) if isinstance(content, dict) else None):
        lists = "`word` and `label`" if is_n_way else "`seq_ins` and `seq_outs`"
        raise report.error(place, f"`{key}` must hold {lists}, lists of the same length")
    return [(f"{describe(place)}, {key} sentence {i}", row) for i, row in enumerate(rows, 1)]
