"""A study that costs nothing, for testing the engine. It is also a sweep script.

It uses the first release's names for stages, which must keep working. Its benchmark
is a JSON file of switches: see `ToyStudy.prepare`. Every run of a trial and every build
of a stage is appended to a log beside that file, so that tests can tell what really ran.
"""

import json
import math
import os
import random
import signal
import time
from functools import partial
from pathlib import Path

from tldt.cli import run_script
from tldt.core.errors import ImpossibleError, UnavailableError, UserError, unknown
from tldt.core.files import cache_dir, digest
from tldt.core.stages import Stage, is_intact, stage_path
from tldt.sweep import Choice, LogUniform, Outcome, Study, Sweep

DEFAULTS = {"rule": "plain", "x": 1, "rate": 0.01, "steps": 1, "encoder": "small", "fault": "none"}


class ToyStudy(Study):
    kind = "toy"
    method_version = 1
    switches = ("rule",)
    data_parameters = ("encoder",)

    def resolve(self, parameters):
        for name in parameters:
            if name not in DEFAULTS:
                raise unknown("parameter", name, DEFAULTS)
        config = DEFAULTS | dict(parameters)
        if not isinstance(config["x"], int) or config["x"] < 0:
            raise UserError(f"x must be a whole number, not {config['x']!r}")
        return {name: value for name, value in config.items() if self.is_active(name, config)}

    def is_active(self, name, parameters):
        return name not in ("rate", "steps") or parameters.get("rule") == "learned"

    def folds(self):
        return ["news", "wiki"]

    def check_possible(self, config):
        if config["encoder"] == "shallow" and config["x"] > 2:
            raise ImpossibleError(f"x={config['x']} is too deep")

    def prepare(self, config):
        if config["encoder"] == "gated":
            raise UnavailableError("the encoder 'gated' needs a login")
        if not hasattr(self, "data"):
            defaults = {"seconds": 0, "shards": 0, "test_shift": 0, "faults": True}
            self.data = defaults | json.loads(Path(self.benchmark).read_text())
            self.log = Path(self.benchmark).resolve().with_suffix(".log")
        return ["toy data"]

    def data_hash(self, config):
        return digest([self.data["test_shift"], config["encoder"]])

    def describe(self):
        return {"sentences": 3}

    def needs_gpu(self, config):
        return config["encoder"] == "tuned"

    def stages(self, config):
        names = [f"toy/{config['encoder']}-{shard}" for shard in range(self.data["shards"])]
        shards = [Stage(name=name, build=partial(self._build, name)) for name in names]
        weights = Stage(name="toy/weights", build=partial(self._build, "toy/weights"), driver_only=True)
        return [*shards, weights] if shards else []

    def run(self, config, fold, seed):
        self._record("run", config=config, fold=fold, seed=seed, threads=os.environ.get("OMP_NUM_THREADS"))
        for stage in self.stages(config):
            assert stage_path(stage.name).read_text() == stage.name
        time.sleep(0 if self.log.with_suffix(".hurry").exists() else self.data["seconds"])
        if (broken := cache_dir() / "broken").exists():
            self._meet_machines_fault(broken.read_text())
        fault = config["fault"] if self.data["faults"] else "none"
        if fault == "raise":
            raise ValueError("the toy broke")
        if fault == "memory":
            raise MemoryError
        if fault == "crash":
            os.kill(os.getpid(), signal.SIGKILL)
        if fault == "disk":
            Path("/dev/full").write_text("no room")
        validation = math.nan if fault == "nan" else validation_score(config, fold, seed)
        test = random.Random(digest([config, fold, seed, self.data["test_shift"]])).uniform(0, 100)
        return Outcome(
            metrics={"validation_f1": validation, "test_f1": test, "test_precision": 50.0},
            device="cpu",
            curves={"loss": [(0, 2.0), (1, 1.0)], "validation_f1": [(0, 1.0), (1, 2.0)]},
            per_type={"test": {"PER": 60.0, "a@b(c)": 40.0, "a=b(c)": 30.0, "व्यक्ति": 20.0}},
            episode_f1={"validation": [validation], "test": [test]},
            details={"errors": ["one"]},
        )

    def _meet_machines_fault(self, kind):
        if kind == "download":
            from tldt.model.encoder.source import locate

            locate("lab/encoder")
        if kind == "cuda":  # Only a new process gets over it.
            (cache_dir() / "broken").write_text(str(os.getpid()))
        if kind in ("cuda", str(os.getpid())):
            raise RuntimeError("CUDA error: unspecified launch failure")

    def _build(self, name, path):
        assert name == "toy/weights" or is_intact("toy/weights")
        self._record("build", name=name)
        time.sleep(self.data.get("build_seconds", 0))
        path.write_text(name)

    def _record(self, event, **facts):
        line = {"event": event, "cache": str(cache_dir()), "pid": os.getpid(), "time": time.time(), **facts}
        with self.log.open("a") as file:
            file.write(json.dumps(line) + "\n")


def validation_score(config, fold, seed):
    """Best at x=2 on news and x=4 on wiki, and with the learned rule at a rate of 0.01."""
    score = 60 - abs(config["x"] - {"news": 2, "wiki": 4}[fold]) ** 1.5
    if config["rule"] == "learned":
        score += 10 - 8 * abs(math.log10(config["rate"]) + 2)
    return score + random.Random(digest([config, fold, seed])).uniform(0, 0.1)


sweep = Sweep(
    name="toy",
    study=ToyStudy,
    benchmark="toy.json",
    space={"rule": Choice("plain", "learned"), "x": Choice(1, 2, 3, 4, 5), "rate": LogUniform(1e-5, 1)},
    configs=4,
    seeds=2,
    variants={
        "grid": {"search": "grid", "space": {"x": Choice(*range(10))}, "configs": None},
        "faulty": {
            "search": "grid",
            "space": {"fault": Choice("none", "raise", "nan", "memory", "crash")},
            "configs": None,
            "seeds": 1,
        },
        "encoders": {"search": "grid", "space": {"encoder": Choice("small", "tuned")}, "configs": None},
    },
)

if __name__ == "__main__":
    run_script(sweep)
