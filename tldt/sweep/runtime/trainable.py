"""A worker, in the form that Ray Tune runs."""

import socket
from typing import Any

from ray import tune

from tldt.core.checkpoints import Checkpoint
from tldt.sweep.options import SweepError
from tldt.sweep.runtime.worker import Worker, WorkerSetup


class SweepTrial(tune.Trainable):
    """Carries out one of its job's orders in each step. A note for the user takes a step before that."""

    @classmethod
    def default_resource_request(cls, config: dict[str, Any]) -> tune.PlacementGroupFactory:
        return tune.PlacementGroupFactory([{"CPU": config["cpus"], "GPU": config["gpus"]}])

    def setup(self, config: dict[str, Any], on_worker: WorkerSetup) -> None:  # type: ignore[override]
        self._setup = on_worker
        self._worker: Worker | None = None
        self._checkpoint: Checkpoint | None = None
        self._done = 0

    def reset_config(self, new_config: dict[str, Any]) -> bool:
        self._done = 0
        return True

    def step(self) -> dict[str, Any]:
        job = self.config["job"]
        order = job.orders[self._done]
        try:
            # Not in `setup`, where Ray would report an error as the death of the worker.
            worker = self._worker = self._worker or Worker(self._setup, job.threads)
            self._checkpoint = self._checkpoint or worker.open_checkpoint(
                *order.checkpoint, work="stage" if order.builds else "trial"
            )
            if notes := worker.take_notes():
                return {"notes": notes, "done": False}
            checkpoint, self._checkpoint = self._checkpoint, None
            self._done += 1
            return {"ending": worker.carry_out(order, checkpoint), "done": self._done == len(job.orders)}
        except Exception as error:
            ending = SweepError(f"a worker on {socket.gethostname()} cannot run trials: {error}")
            return {"ending": ending, "done": True}
