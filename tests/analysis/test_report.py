"""The page, its files, and its run in MLflow."""

import csv
import io
import shutil
import subprocess
import sys
from base64 import b64decode
from dataclasses import replace
from html.parser import HTMLParser
from xml.etree import ElementTree

import pytest
from markdown_it import MarkdownIt

from analysis.report import latex, plain, writing
from analysis.report.blocks import Column, Number, Section, Table
from analysis.selection import Results
from tests.analysis.simulated import LABELS, ablation_arms, arm, diagnostics, write
from tldt.cli.main import main
from tldt.sweep.ledger.store import Ledger
from tldt.sweep.tracking.location import locate
from tldt.sweep.tracking.store import connect

AWKWARD = [*LABELS, "[x](y)", "*a*", "`c`", "\\end{table}", "50% #1 ~^", "&amp;", "-1", "@a", 'a,"b"']


class Page(HTMLParser):
    def __init__(self, html: str) -> None:
        super().__init__()
        self.tags, self.texts, self.links = set(), [], []
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.tags.add(tag)
        self.links += [value for name, value in attrs if name in ("src", "href")]

    def handle_data(self, data):
        self.texts.append(data)


@pytest.fixture(scope="module")
def report(tmp_path_factory):
    """Written by the real command, with awkward text in every place that a user can put some."""
    folder = tmp_path_factory.mktemp("sweep")
    arms = {
        "<b>$x$": arm(J=(1, 3, 5, 7), encoder=("=1+1", "$x$")),
        "a|b": arm({"transition": "cdt"}),
        "a_b&c": arm({"transition": "lip"}),
        "absent": replace(arm({"transition": "lur"}), unavailable="no <b> here"),
    }
    write(
        folder,
        arms,
        lambda config, *_: 30 + config.get("J", 0),
        details=diagnostics,
        fails=lambda config: config["transition"] == "lip",
        name="<b>",
        folds=["../<b>$x$"],
        notes=["<b>"],
    )
    script = (
        "import sys; from tldt.cli.main import main; status = main(sys.argv[1:]);"
        "sys.exit(status or ' '.join({'ray', 'torch', 'mlflow'} & set(sys.modules)) or 0)"
    )
    subprocess.run([sys.executable, "-c", script, "report", str(folder), "--no-mlflow"], check=True)
    return folder / "report"


def test_the_page_needs_no_other_file_and_keeps_labels_as_text(report):
    page = Page((report / "index.html").read_text(encoding="utf-8"))
    assert not page.tags & {"b", "script", "link"}
    assert all(link.startswith(("data:", "#")) for link in page.links)
    assert {*LABELS, "diverged <b>", "no <b> here", "Paper (other data)"} <= set(page.texts)
    embedded = {b64decode(link.partition(",")[2]) for link in page.links if link.startswith("data:image")}
    assert embedded == {path.read_bytes() for path in report.glob("figures/*.svg")}


def test_figures_come_as_svg_and_png_and_keep_labels_as_text(report):
    names = {"arms", "effects", "importance", "parameters-1", "progress", "types", "figure5-1-b-x"}
    assert {path.stem for path in report.glob("figures/*.png")} == names
    texts = {
        name: set(ElementTree.parse(report / f"figures/{name}.svg").getroot().itertext()) for name in names
    }
    assert set(LABELS) <= texts["types"]
    assert {f"B-{label}" for label in LABELS} | {"TLDT: 110 of 110 match"} <= texts["figure5-1-b-x"]
    assert {"$x$", "=1+1"} <= texts["parameters-1"]


def test_every_table_comes_in_three_formats(report):
    md, as_csv, tex = ({path.stem for path in report.glob(f"tables/*.{end}")} for end in ("md", "csv", "tex"))
    assert md == as_csv == tex - {"all"} >= {"table1-5shot", "claims", "leaderboard", "errors"}


def _awkward_table(copies: int = 1) -> Table:
    number = Number(-1.5, 0.25, (-2, -1), mark="*", bold=True)
    rows = [[text, number, None] for text in AWKWARD] * copies
    columns = [Column("=a|b"), Column("F1", "<b>"), Column("gap")]
    return Table(name="awkward", title="a_b&c", columns=columns, rows=rows, notes=["* $x$ δ é 😀"])


def test_markdown_keeps_labels_as_text():
    page = Page(MarkdownIt("commonmark").enable("table").render(plain.to_markdown(_awkward_table())))
    assert page.tags == {"p", "strong", "table", "thead", "tbody", "tr", "th", "td"}
    assert {*AWKWARD, "=a|b", "<b>: F1", "−1.50", " ± 0.25 [−2.00, −1.00]*", "—"} <= set(page.texts)


def test_csv_has_plain_numbers_and_no_formulas():
    header, *rows = csv.reader(io.StringIO(plain.to_csv(_awkward_table())))
    assert header == ["'=a|b", *(f"<b>: F1{end}" for end in ("", " sd", " low", " high", " mark")), "gap"]
    assert [row[0] for row in rows] == [f"'{text}" if text[0] in "=-@" else text for text in AWKWARD]
    assert rows[0][1:] == ["-1.5", "0.25", "-2", "-1", "*", ""]


@pytest.mark.skipif(
    not (shutil.which("pdflatex") and shutil.which("pdftotext")), reason="needs TeX and Poppler"
)
def test_latex_compiles_and_keeps_labels_as_text(report, tmp_path):
    folder = shutil.copytree(report / "tables", tmp_path / "tables")
    (folder / "awkward.tex").write_text(latex.to_latex(_awkward_table(copies=8)), encoding="utf-8")
    source = (folder / "all.tex").read_text().replace("\\end{document}", "\\input{awkward}\\end{document}")
    (folder / "all.tex").write_text(source)
    done = subprocess.run(["pdflatex", "-interaction=nonstopmode", "all"], cwd=folder, capture_output=True)
    log = done.stdout.decode(errors="replace")
    assert done.returncode == 0 and "Float too large" not in log, log[-2000:]
    text = subprocess.check_output(["pdftotext", "all.pdf", "-"], cwd=folder).decode()
    for label in ("<b>", "=1+1", "b&c", "$x$", "a|b", "\\end{table}", "[x](y)", "U+1F600", "part 3 of 3"):
        assert label in text
    assert ": Table" not in text, "a caption is numbered twice"


@pytest.mark.skipif(not shutil.which("pdflatex"), reason="needs TeX")
def test_no_character_stops_latex(tmp_path):
    rows = [["".join(map(chr, range(start, start + 64)))] for start in range(0, 0x2400, 64)]
    table = Table(name="every", title="All", columns=[Column("Text")], rows=rows)
    (tmp_path / "every.tex").write_text(latex.to_latex(table), encoding="utf-8")
    (tmp_path / "all.tex").write_text(latex.document([table]))
    done = subprocess.run(["pdflatex", "-interaction=nonstopmode", "all"], cwd=tmp_path, capture_output=True)
    assert done.returncode == 0, [line for line in done.stdout.splitlines() if line.startswith(b"!")]
    assert "tldtchar" not in latex.escaped("Zoë Größe Ñuñoa Šiška Øre ± δ × ≥ → † … “a” − —")


def test_a_sweep_without_trials_gets_a_report_that_says_so(tmp_path):
    arms = ablation_arms()
    write(tmp_path, arms, not_started=tuple(arms), per_fold=True)
    text = " ".join(Page(writing.write_report(Results(tmp_path)).read_text(encoding="utf-8")).texts)
    assert "This sweep is unfinished" in text and "one independent search per fold" in text
    assert "not run" not in text


def test_a_new_report_removes_its_own_stale_files_and_nothing_else(tmp_path):
    write(tmp_path / "earlier", {"a": arm(J=(1, 3)), "b": arm({"transition": "cdt"})})
    folder = write(tmp_path / "later", {"a": arm()}, not_started=("a",))
    report = writing.write_report(Results(tmp_path / "earlier")).parent.rename(folder / "report")
    own = [report / "figures/mine.png", report / "tables/notes.csv", report / "tables/drafts/table.tex"]
    for path in own:
        path.parent.mkdir(exist_ok=True)
        path.write_text("mine")
    assert (report / "tables/leaderboard.csv").exists()
    writing.write_report(Results(folder))
    assert not (report / "tables/leaderboard.csv").exists() and not list(report.glob("figures/*.svg"))
    assert [path.read_text() for path in own] == ["mine"] * 3


def test_a_sweep_of_no_row_of_the_paper_has_neither_its_claims_nor_its_tables(tmp_path):
    write(tmp_path, {"main": arm({"emission": "ridge", "transition": "cdt"}, eta=(0.01, 0.1))})
    text = " ".join(Page(writing.write_report(Results(tmp_path)).read_text(encoding="utf-8")).texts)
    assert "Leaderboard" in text and "tldt export" in text
    assert "Table 1" not in text and "not run" not in text


@pytest.mark.parametrize(
    ("fixed", "defaults", "shown"),
    [({}, {"preset": "none"}, "none"), ({"preset": "paper"}, {"preset": "none"}, "paper")],
)
def test_the_setting_names_the_preset_that_ran(tmp_path, fixed, defaults, shown):
    results = Results(write(tmp_path, {"main": arm(fixed)}, defaults=defaults))
    (setting,) = (each for each in writing.sections_of(results) if each.title == "Setting")
    assert dict(setting.blocks[0].rows)["Preset"] == shown


class OwnStudy:
    @classmethod
    def sections(cls, results):
        return [Section("Own", [_awkward_table()]), Section("Empty", [])]


def test_a_study_chooses_the_sections_of_its_report(tmp_path, monkeypatch):
    results = Results(write(tmp_path, {"main": arm(J=(1, 3))}, kind="other", episodes=0, per_fold=True))
    titles = [each.title for each in writing.sections_of(results)]
    assert titles == ["Results", "Search", "Entity types", "Setting", "Method and limits"]
    results.plan.description["study"] = "Own"
    monkeypatch.setattr("tldt.export.own_code.own_study", lambda _: OwnStudy)
    assert [each.title for each in writing.sections_of(results)] == ["Own"]


def test_mlflow_holds_one_report_also_after_the_folder_has_moved(tmp_path, monkeypatch):
    monkeypatch.delenv("MLFLOW_TRACKING_URI", raising=False)
    first = write(tmp_path / "first", {"main": arm()}, not_started=("main",))
    assert main(["report", str(first)]) == 0
    moved = first.rename(tmp_path / "moved")
    with Ledger(moved) as ledger:
        ledger.set_plan(replace(ledger.plan(), notes=["newer"]), {})
        location = locate(ledger)
    assert main(["report", str(moved)]) == 0
    client, experiment = connect(location)
    (run,) = client.search_runs([experiment])
    logged = client.download_artifacts(run.info.run_id, "index.html", str(tmp_path))
    assert (tmp_path / logged).read_bytes().replace(b' class="framed"', b"") == (
        moved / "report/index.html"
    ).read_bytes()
    assert run.info.status == "FINISHED" and not first.exists()


def test_a_users_own_sentences_are_not_sent_to_a_server(tmp_path, monkeypatch):
    monkeypatch.setenv("MLFLOW_TRACKING_URI", f"sqlite:///{tmp_path}/server.db")
    monkeypatch.chdir(tmp_path)  # Such a store keeps its artifacts here.
    folder = write(tmp_path / "sweep", {"main": arm()}, details=diagnostics, benchmark="/notes.conll")
    assert main(["report", str(folder)]) == 0
    pages = [
        path
        for path in tmp_path.rglob("*.*")
        if "report" not in path.parts and path.suffix in (".html", ".md")
    ]
    assert "اردو" in (folder / "report/index.html").read_text("utf-8")
    assert len(pages) > 3 and not any("اردو" in path.read_text("utf-8") for path in pages)


def test_a_tracking_outage_costs_only_a_note(tmp_path, monkeypatch, capsys):
    def refuse(location):
        raise ConnectionError("refused")

    monkeypatch.setattr("analysis.report.tracking.connect", refuse)
    write(tmp_path, {"main": arm()}, not_started=("main",))
    assert main(["report", str(tmp_path)]) == 0
    assert "not in MLflow" in capsys.readouterr().err and (tmp_path / "report/index.html").exists()
