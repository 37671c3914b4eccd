"""Export a sweep's recommended configuration as a model folder."""

from pathlib import Path

from analysis.selection import Entry, Results
from tldt.core.errors import UserError
from tldt.core.files import new_folder, require_new
from tldt.core.sources import Source, located
from tldt.custom.trust import is_own, load_custom_code
from tldt.export.own_code import code_of, write_code
from tldt.export.provenance import write_provenance
from tldt.studies.base import chosen_parts, study_class
from tldt.sweep.ledger.store import Ledger
from tldt.sweep.search.records import Configuration
from tldt.tagging.config_file import ConfigFile, write_config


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
    require_new(target)
    with Ledger(results.folder) as ledger:
        stored = ledger.configurations()[entry.key]
    plan = results.plan
    study = plan.description.get("study", plan.kind)
    code = code_of(results, {study, *chosen_parts(entry.config)})
    if not (config_only or trust_code or is_own(code)):
        raise UserError(
            f"this sweep was run elsewhere with its author's code for {', '.join(code.scripts)}. "
            "Export with --config-only to read it, then pass --trust-code"
        )
    file = ConfigFile(
        study=study,
        benchmark=_moved(plan.benchmark, benchmark),
        data_dir=str(data_dir.absolute()) if data_dir else plan.data_dir,
        seeds=plan.tuning_seeds,
        data_hash=stored.data_hash,
        method_version=stored.method_version,
        parameters=entry.config,
        custom={name: f"custom/{name}.py" for name in code.scripts},
    )
    with new_folder(target) as draft:
        write_code(code, draft)
        if not config_only:
            load_custom_code(file, draft, trust_code=True)
            _fit(file, stored, entry, draft)
        write_config(file, draft / "config.yaml")
        write_provenance(results, selection, entry, draft)
    return entry


def _moved(stored: str, given: str | None) -> str:
    """The benchmark in its new place is read as the sweep read it."""
    return located(str(Source.parse(stored)._replace(name=Source.parse(given).name))) if given else stored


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
