"""docs/parameters.md is what the parts declare. `make docs` writes it by running this module."""

import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[1]
PAGE = """# Parameters

`tldt parameters` prints these tables from the code, and `tldt parameters SCRIPT` adds your own. A parameter
that belongs to a part has an effect only where that part is chosen. [Methods](methods.md) explains the terms.

## The few-shot study

{fewshot}
## The cross-lingual study

With `method=fewshot`, it also takes the parameters above, as `fewshot.NAME`.

{crosslingual}"""


def page():
    # In a new process, since other tests register parts in this one.
    script = (
        "from tldt.cli.main import main; main(['parameters']); print(); main(['parameters', 'urdu_transfer'])"
    )
    printed = subprocess.run([sys.executable, "-c", script], capture_output=True, check=True).stdout.decode()
    fewshot, other = printed.split("\n\n")
    own = [line for line in other.splitlines() if not line.startswith("| `fewshot.")]
    return PAGE.format(fewshot=f"{fewshot}\n", crosslingual="\n".join(own))


def test_the_parameter_tables_are_current():
    assert (ROOT / "docs/parameters.md").read_text(encoding="utf-8") == f"{page()}\n", "run `make docs`"


if __name__ == "__main__":
    print(page())
