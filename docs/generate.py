"""Writes the reference pages that come from the code: commands, Python and parameters."""

import argparse
import ast
import inspect
import io
import re
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import redirect_stdout
from dataclasses import fields, is_dataclass
from operator import attrgetter
from pathlib import Path
from typing import Any

import tldt
from tldt import custom, sweep
from tldt.cli.main import main, parser_for
from tldt.cli.sweeps.script import find_script, known_scripts, load_sweep
from tldt.tagging.evaluation.summary import Evaluation

NOTICE = "<!-- `make docs` writes this page from the code. -->\n\n"
METHODS = ("load", "adapt", "tag", "tag_many", "suggest", "save")


def table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = [header, ["---"] * len(header), *rows]
    return "".join(f"| {' | '.join(cell.replace('|', chr(92) + '|') for cell in line)} |\n" for line in lines)


def commands() -> Iterator[str]:
    yield "# Commands\n\nEach prints the same with `--help`.\n"
    yield from described_command(parser_for([]))
    yield "## Built-in sweeps\n"
    for name in known_scripts():
        script = find_script(name)
        yield f"### {name}\n\n{ast.get_docstring(ast.parse(script.read_bytes()))}\n"
        if variants := load_sweep(script).variants:
            rows = ((f"`--{flag.replace('_', '-')}`", each["help"]) for flag, each in variants.items())
            yield table(["Flag", "Meaning"], rows)


def described_command(parser: argparse.ArgumentParser) -> Iterator[str]:
    """`format_help` is no use here, since its layout changes with Python's version."""
    groups = [each for each in parser._actions if isinstance(each, argparse._SubParsersAction)]
    shown = [a for a in parser._actions if a not in groups and argparse.SUPPRESS not in (a.help, a.default)]
    if parser.prog != "tldt" and (shown or parser.description):
        yield f"## {parser.prog}\n" + (f"\n{parser.description.strip()}\n" if parser.description else "")
        if shown:
            yield table(["Argument", "Meaning"], ((usage(a), (a.help or "") % vars(a)) for a in shown))
    for group in groups:
        for child in group.choices.values():
            yield from described_command(child)


def usage(action: argparse.Action) -> str:
    value = action.metavar or "|".join(map(str, action.choices or [action.dest.upper()]))
    return f"`{' '.join(filter(None, [', '.join(action.option_strings), str(value) * (action.nargs != 0)]))}`"


def python() -> Iterator[str]:
    yield (
        "# Python\n\nThe public API is this page, [the parts](parts.md), [the analysis](reports.md), the "
        "rest of `tldt.sweep` and the names that\nthe scripts in `sweeps/` import. Other modules may change. "
        "Bad input raises `tldt.UserError`.\n"
    )
    yield "## tldt\n"
    yield f"### Tagger\n\n{inspect.getdoc(tldt.Tagger)} `labels` has the types that it finds.\n"
    for name in METHODS:
        yield from described_name(f"Tagger.{name}", getattr(tldt.Tagger, name))
    for name in ("Entity", "fit", "evaluate", "serve", "create_app", "write_onnx"):
        yield from described_name(name, getattr(tldt, name))
        if name == "evaluate":
            yield from described_name("Evaluation", Evaluation)
    for module, names in (
        (sweep, ("Sweep", "Sweep.run", "Arm", "Choice", "IntRange", "Uniform", "LogUniform")),
        (custom, ("register", "setting", "log_metric")),
    ):
        yield f"## {module.__name__}\n"
        for name in names:
            yield from described_name(name, attrgetter(name)(module))


def described_name(name: str, thing: Any) -> Iterator[str]:
    yield f"### {name}\n"
    is_record = is_dataclass(thing) and len(fields(thing)) > 3
    if not is_record:
        given = inspect.signature(thing).parameters.values()
        bare = [each.replace(annotation=each.empty) for each in given if each.name != "self"]
        signature = re.sub(r"<[^=]*>(?=[,)])", "...", str(inspect.Signature(bare)))
        yield f"`{name}{signature}`\n"
    for block in (inspect.getdoc(thing) or "").split("\n\n"):
        title, _, body = block.partition(":\n")
        if title in ("Args", "Attributes"):
            entries = (" ".join(each.split()).partition(": ") for each in re.split(r"\n(?=    \S)", body))
            yield table(["Name", "Meaning"], ((f"`{key}`", text) for key, _, text in entries))
        elif title in ("Returns", "Raises"):
            yield f"**{title}** {' '.join(body.split())}\n"
        else:
            yield f"{block}\n"


def parameters() -> Iterator[str]:
    def printed(*arguments: str) -> list[str]:
        with redirect_stdout(io.StringIO()) as output:
            main(["parameters", *arguments])
        return output.getvalue().splitlines(keepends=True)

    few_shot = printed()
    yield (
        "# Parameters\n\n`--set KEY=VALUE` fixes any of these, and `tldt parameters SCRIPT` lists "
        "your own too. One that belongs to a part\nhas an effect only where that part is chosen. "
        "[Methods](../concepts/methods.md) explains the terms.\n"
    )
    yield "## The few-shot study\n\n" + "".join(few_shot)
    yield "## The cross-lingual study\n\nWith `method=fewshot`, it also takes those, as `fewshot.NAME`.\n"
    yield "".join(line for line in printed("urdu_transfer") if not line.startswith("| `fewshot."))
    yield "## tldt sweep own\n\nIt also takes those of `emission=named` and of `tune`.\n"
    yield "".join(printed("own")[:4])
    yield "## tldt sweep ready\n\n" + "".join(printed("ready"))


if __name__ == "__main__":
    folder = Path(sys.argv[1]) if sys.argv[1:] else Path(__file__).with_name("reference")
    for page in (commands, python, parameters):
        (folder / f"{page.__name__}.md").write_text(NOTICE + "\n".join(page()), encoding="utf-8")
