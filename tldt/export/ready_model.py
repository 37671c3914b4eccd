"""Builds a ready model: pre-train, calibrate on domains that were held out, then train on those too."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from tldt.export.building import ShowProgress, build_showing
from tldt.fewshot.config import resolve
from tldt.heldout.model import CALIBRATION_QUERIES, calibrate, system_of, write_pretrained
from tldt.model.encoder.source import locate
from tldt.model.systems.settings import ModelSettings
from tldt.pretraining import recipes
from tldt.pretraining.held_out import NewDomain, new_domains
from tldt.pretraining.settings import PretrainingSettings, planned_run
from tldt.tagging.config_file import ConfigFile
from tldt.tagging.folder import set_config


def build_ready_model(
    name: str,
    target: Path,
    data_dir: Path | None,
    *,
    held_out: bool,
    progress: ShowProgress,
) -> None:
    """Build a ready model.

    With `held_out`, it stops after the first step, and so never sees the corpora of its calibration.
    """
    recipe = recipes.RECIPES[name]
    source = locate(str(recipe.settings["encoder"]))
    first = last = planned_run(PretrainingSettings(**recipe.settings), source, data_dir, "auto")
    for changes in () if held_out else recipe.further:
        further = PretrainingSettings(**recipe.settings | changes)
        last = replace(planned_run(further, source, data_dir, "auto"), earlier=last)
    if last is not first:
        last = replace(last, kept_change=recipe.kept_change)
    build_showing([first.stage, last.stage], progress)
    model = {key: value for key, value in recipe.settings.items() if not key.startswith("pretrain")}
    parameters = model | recipes.UNTRAINED | recipe.tagging
    corpora = sorted({each.partition("/")[0] for each in recipe.calibrated_on})
    whole = new_domains(corpora, data_dir, "validation", CALIBRATION_QUERIES)
    domains = [each for each in whole if "/" not in each.name or each.name in recipe.calibrated_on]
    lines = calibrate(system_of(ModelSettings(**parameters), first.result()), _showing(domains, progress))
    parameters["pretrain"] = "general" if held_out and name == "base" else name
    settings = ModelSettings(**parameters)
    write_pretrained(target, settings, last.result(), script=recipe.script, calibration=lines, int8=True)
    set_config(ConfigFile(parameters=resolve(parameters)), target)


def _showing(domains: Sequence[NewDomain], progress: ShowProgress) -> Iterator[NewDomain]:
    for done, domain in enumerate(domains, 1):
        yield domain
        progress("Calibrating", done, len(domains))
