"""The ready model's settings for your own few sentences: tldt sweep own --benchmark FILE"""

from tldt.cli import run_script
from tldt.own.study import OwnStudy
from tldt.sweep import Choice, Sweep

space = {
    "head_start": Choice(-1.0, 0.0, 1.0, 2.0),
    "trust": Choice(0.3, 1.0, 2.0),
    "stiffen": Choice(0.4, 1.0, 2.5),
    "sharpen_types": Choice(0.6, 1.0, 1.6),
}
# The default comes first, and so wins a tie. One change at a time follows, being the easiest to confirm.
start: list[dict[str, float]] = [
    {},
    *({"head_start": 1.0}, {"head_start": -1.0}, {"trust": 0.3}, {"trust": 2.0}),
    *({"stiffen": 0.4}, {"stiffen": 2.5}),
]

sweep = Sweep(
    name="own",
    study=OwnStudy,
    benchmark="",
    space=space,
    start=start,
    configs=10,
    variants={
        "tune": {
            "help": "also try training on the examples, which is much slower",
            "space": space | {"tune": Choice(False, True)},
            "start": [{}, {"tune": True}, *start[1:]],
            "configs": 8,
        }
    },
)

if __name__ == "__main__":
    run_script(sweep)
