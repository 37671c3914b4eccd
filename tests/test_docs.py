import re
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = [*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md"), *ROOT.glob("tldt/**/*.md")]


def test_the_generated_pages_are_current(tmp_path):
    # In a new process, since other tests register parts in this one.
    subprocess.run([sys.executable, "docs/generate.py", tmp_path], cwd=ROOT, check=True)
    for name in ("commands.md", "python.md", "parameters.md"):
        assert (ROOT / "docs/reference" / name).read_bytes() == (tmp_path / name).read_bytes(), (
            "run `make docs`"
        )


@pytest.mark.parametrize("page", sorted(PAGES), ids=lambda page: str(page.relative_to(ROOT)))
def test_links_lead_somewhere(page):
    prose = re.sub(r"```.*?```|`[^`\n]*`", "", page.read_text(encoding="utf-8"), flags=re.S)
    for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / file if file else page
        assert target.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings], (
                file
            )
