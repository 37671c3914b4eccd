"""The report of a study that has no sections of its own."""

from analysis.report.blocks import Section
from analysis.report.sections import method, scores, search, setting, types
from analysis.selection import Results


def sections(results: Results) -> list[Section]:
    """The sections that need nothing but the ledger's scores."""
    return [
        scores.section(results),
        search.section(results),
        types.section(results),
        setting.section(results),
        method.section(),
    ]
