"""A sweep of frozen and tuned trials, with two toy stages, for the two-host test.

The hosts meet in a log, so that each gets both kinds of trial. On the worker, a tuned trial stops half
way and waits for its host to be killed.
"""

import os
import signal
import socket
import time
from unittest.mock import patch

from tldt.cli import run_script
from tldt.core import checkpoints
from tldt.core.stages import stage_path
from tldt.fewshot.study import FewShotStudy
from tldt.fewshot.training import Trainer
from tldt.sweep import Arm, Stage, Sweep

STOPS_AT = 8


class Watched(FewShotStudy):
    def __init__(self, *, benchmark, data_dir):
        super().__init__(benchmark=benchmark)
        self.log = data_dir / "events"

    def note(self, event):
        with self.log.open("a") as file:
            file.write(f"{event}\n")

    def stages(self, config):
        first = Stage(name="toy/first", build=self.build_first)
        return [*super().stages(config), Stage(name="toy/second", build=self.build_second, inputs=[first])]

    def build_first(self, path):
        self.note("first")
        path.write_text("first")

    def build_second(self, path):
        checkpoint = checkpoints.current()
        if checkpoint.saved is None:
            self.note("second begins")
            checkpoint.offer(lambda: stage_path("toy/first").read_bytes() + b", half")
            os.kill(os.getpid(), signal.SIGKILL)
        self.note("second goes on")
        path.write_bytes(checkpoint.saved + b", whole")

    def run(self, config, fold, seed):
        assert stage_path("toy/second").read_text() == "first, half, whole"
        host, kind = socket.gethostname(), "tuned" if config["tuned_layers"] else "frozen"
        self.note(f"{kind} on {host}")
        while host == "head" and "worker stopped" not in self.log.read_text():
            time.sleep(0.2)
        while host == "head" and self.log.read_text().count("frozen on worker") < 2:
            time.sleep(0.2)
        update = Trainer._update
        with patch.object(Trainer, "_update", lambda trainer: self.update(update, trainer, host, kind)):
            return super().run(config, fold, seed)

    def update(self, update, trainer, host, kind):
        if kind == "tuned":
            self.note(f"update {trainer.history.updates}")
            if host == "worker" and trainer.history.updates == STOPS_AT:
                self.note("worker stopped")
                time.sleep(3600)
        update(trainer)


sweep = Sweep(
    name="mixed",
    study=Watched,
    benchmark="sample",
    arms={"tuned": Arm(fixed={"tuned_layers": 1, "encoder_rate": 1e-3}), "frozen": Arm()},
    seeds=2,
)

if __name__ == "__main__":
    run_script(sweep)
