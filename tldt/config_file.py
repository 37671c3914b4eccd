"""`config.yaml`: one configuration, with all that is needed to score it again."""

from pathlib import Path
from typing import Annotated, Any

import yaml
from pydantic import BaseModel, ConfigDict, Field

from tldt.errors import UserError
from tldt.files import atomic_path
from tldt.validation import validated

FORMAT_VERSION = 1


class ConfigFile(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    version: int = FORMAT_VERSION
    study: str = "fewshot"
    benchmark: str = "open"
    data_dir: str | None = None
    seeds: Annotated[int, Field(ge=1)] = 1
    data_hash: str | None = None
    method_version: int | None = None
    parameters: dict[str, bool | int | float | str] = {}
    custom: dict[str, str] = {}
    """The files, beside this one, that define a user's own emission or transition."""

    def data_beside(self, path: Path) -> tuple[str, Path | None]:
        """The benchmark and the data folder, with relative paths taken from this file's own `path`."""
        beside = path.parent / self.benchmark
        benchmark = str(beside) if beside.suffix and beside.is_file() else self.benchmark
        return benchmark, None if self.data_dir is None else path.parent / Path(self.data_dir).expanduser()


def read_config(path: Path) -> ConfigFile:
    try:
        content: Any = yaml.safe_load(path.read_bytes())
    except OSError as error:
        raise UserError(f"{path}: {error.strerror}") from None
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        raise UserError(
            f"{path}{f', line {mark.line + 1}' if mark else ''}: this is not valid YAML"
        ) from None
    if not isinstance(content, dict):
        raise UserError(f"{path}: expected keys such as `benchmark` and `parameters`")
    if content.get("version", FORMAT_VERSION) != FORMAT_VERSION:
        raise UserError(f"{path}: version {content['version']!r} needs a newer tldt")
    try:
        return validated(ConfigFile, content, kind="key")
    except UserError as error:
        raise UserError(f"{path}: {error}") from None


def write_config(config: ConfigFile, path: Path) -> None:
    with atomic_path(path) as scratch:
        content = config.model_dump(exclude_none=True, exclude=set() if config.custom else {"custom"})
        scratch.write_text(yaml.safe_dump(content, sort_keys=False, allow_unicode=True), encoding="utf-8")
