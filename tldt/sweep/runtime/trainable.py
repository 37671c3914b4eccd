"""A worker, in the form that Ray Tune runs."""

import socket
from typing import Any

from ray import tune

from tldt.core.checkpoints import Checkpoint
from tldt.sweep.options import SweepError
from tldt.sweep.runtime.worker import Worker, WorkerSetup
from tldt.sweep.search.records import TrialId


class SweepTrial(tune.Trainable):
    """Runs a trial in one step. If there is something to tell the user, a step before it does that."""

    @classmethod
    def default_resource_request(cls, config: dict[str, Any]) -> tune.PlacementGroupFactory:
        return tune.PlacementGroupFactory([{"CPU": config["cpus"], "GPU": config["gpus"]}])

    def setup(self, config: dict[str, Any], on_worker: WorkerSetup) -> None:  # type: ignore[override]
        self._setup = on_worker
        self._worker: Worker | None = None
        self._checkpoint: Checkpoint | None = None

    def reset_config(self, new_config: dict[str, Any]) -> bool:
        return True

    def step(self) -> dict[str, Any]:
        job = self.config
        trial = TrialId(job["config_key"], job["fold"], job["seed"])
        try:
            # Not in `setup`, where Ray would report an error as the death of the worker.
            worker = self._worker = self._worker or Worker(self._setup, job["threads"])
            self._checkpoint = self._checkpoint or worker.open_checkpoint(*job["checkpoint"])
            if notes := worker.take_notes():
                return {"notes": notes, "done": False}
            checkpoint, self._checkpoint = self._checkpoint, None
            return {"ending": worker.run(trial, job["parameters"], checkpoint), "done": True}
        except Exception as error:
            ending = SweepError(f"a worker on {socket.gethostname()} cannot run trials: {error}")
            return {"ending": ending, "done": True}
