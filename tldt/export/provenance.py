"""Where an exported model came from: its sweep, its scores and the versions of the code."""

import json
from datetime import UTC, datetime
from importlib.metadata import version
from pathlib import Path

from analysis.selection import Entry, Results, Selection

PROVENANCE = "provenance.json"


def write_provenance(results: Results, selection: Selection, entry: Entry, folder: Path) -> None:
    """For `entry`, the configuration that `selection` recommends."""
    plan = results.plan
    facts = {
        "exported": datetime.now(UTC).isoformat(timespec="seconds"),
        "versions": {name: version(name) for name in ("tldt", "torch", "transformers")},
        "sweep": {
            "name": plan.name,
            "arm": selection.arm,
            "code_version": plan.code_version,
            "complete": selection.complete,
            "per_fold": plan.per_fold,
            "seen_in_pretraining": results.seen_folds(),
            "reported_test_f1": selection.test_f1,
        },
        "configuration_key": entry.key,
        "validation_f1": entry.validation_f1,
        "trials": [{"fold": trial.id.fold, "seed": trial.id.seed, **trial.metrics} for trial in entry.trials],
        "data": {
            name: plan.description[name] for name in ("domains", "encoders") if name in plan.description
        },
    }
    (folder / PROVENANCE).write_text(json.dumps(facts, indent=2, ensure_ascii=False) + "\n", encoding="utf-8")
