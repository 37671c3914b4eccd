"""Export a sweep's recommended configuration as a model folder."""

import json
import shutil
import tempfile
from datetime import UTC, datetime
from importlib.metadata import version
from pathlib import Path
from typing import Any

from analysis.selection import Entry, Results, Selection
from tldt.config_file import ConfigFile, write_config
from tldt.errors import UserError
from tldt.studies import study_class
from tldt.sweep.ledger import Ledger
from tldt.sweep.records import Configuration
from tldt.tagging.trust import is_own, load_custom_code

PROVENANCE = "provenance.json"


def export(
    results: Results,
    target: Path,
    *,
    arm: str | None = None,
    benchmark: str | None = None,
    data_dir: Path | None = None,
    config_only: bool = False,
    trust_code: bool = False,
) -> Entry:
    """Write `target` whole or not at all. `benchmark` and `data_dir` say where the data has moved to."""
    arm = arm or results.best_arm()
    if arm is None or (entry := (selection := results.select(arm)).recommended) is None:
        raise UserError(f"no configuration has succeeded on all folds yet. See: tldt status {results.folder}")
    if target.exists() and (not target.is_dir() or any(target.iterdir())):
        raise UserError(f"{target} exists already: remove it, or export to another folder")
    with Ledger(results.folder) as ledger:
        stored = ledger.configurations()[entry.key]
    plan = results.plan
    chosen = (entry.config.get("emission"), entry.config.get("transition"))
    sources = {name: code for name, code in plan.description.get("custom", {}).items() if name in chosen}
    if not (config_only or trust_code or all(map(is_own, sources.values()))):
        raise UserError(
            f"this sweep was run elsewhere with its author's code for {', '.join(sources)}. "
            "Export with --config-only to read it, then pass --trust-code"
        )
    if not all(name.isidentifier() for name in sources):
        raise UserError(f"{results.folder} is damaged: {', '.join(sources)} cannot name custom code")
    moved = benchmark and Path(benchmark).is_file()
    file = ConfigFile(
        study=plan.kind,
        benchmark=str(Path(str(benchmark)).absolute()) if moved else benchmark or plan.benchmark,
        data_dir=str(data_dir.absolute()) if data_dir else plan.data_dir,
        seeds=plan.tuning_seeds,
        data_hash=stored.data_hash,
        method_version=stored.method_version,
        parameters=entry.config,
        custom={name: f"custom/{name}.py" for name in sources},
    )
    try:
        target.absolute().parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=".export-", dir=target.absolute().parent) as scratch:
            (draft := Path(scratch) / "model").mkdir()
            for name, code in sources.items():
                (draft / "custom").mkdir(exist_ok=True)
                (draft / file.custom[name]).write_text(code, encoding="utf-8")
            if not config_only:
                load_custom_code(file, draft, trust_code=True)
                _fit(file, stored, entry, draft)
            write_config(file, draft / "config.yaml")
            provenance = json.dumps(_provenance(results, selection, entry), indent=2, ensure_ascii=False)
            (draft / PROVENANCE).write_text(provenance + "\n", encoding="utf-8")
            target.mkdir(exist_ok=True)
            for path in sorted(draft.iterdir(), key=lambda path: path.name == "model.json"):
                shutil.move(path, target)
    except OSError as error:
        raise UserError(f"cannot write {target}: {error.strerror}") from None
    return entry


def _fit(file: ConfigFile, stored: Configuration, entry: Entry, path: Path) -> None:
    data_dir = None if file.data_dir is None else Path(file.data_dir)
    study = study_class(file.study)(benchmark=file.benchmark, data_dir=data_dir)
    config = study.resolve(entry.config)
    study.prepare(config)
    if study.data_hash(config) != stored.data_hash:
        raise UserError(
            "the data or the encoder is not what the sweep ran on. Point --benchmark or --data-dir at "
            "the sweep's files, or run the sweep again"
        )
    if study.method_version != stored.method_version:
        raise UserError("the method has changed since this sweep: run it again, or pass --config-only")
    study.export(config, [trial.metrics for trial in entry.trials], path)


def _provenance(results: Results, selection: Selection, entry: Entry) -> dict[str, Any]:
    plan = results.plan
    return {
        "exported": datetime.now(UTC).isoformat(timespec="seconds"),
        "versions": {name: version(name) for name in ("tldt", "torch", "transformers")},
        "sweep": {
            "name": plan.name,
            "arm": selection.arm,
            "code_version": plan.code_version,
            "complete": selection.complete,
            "per_fold": plan.per_fold,
            "reported_test_f1": selection.test_f1,
        },
        "configuration_key": entry.key,
        "validation_f1": entry.validation_f1,
        "trials": [{"fold": trial.id.fold, "seed": trial.id.seed, **trial.metrics} for trial in entry.trials],
        "data": {
            name: plan.description[name] for name in ("domains", "encoders") if name in plan.description
        },
    }
