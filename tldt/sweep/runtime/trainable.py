"""A worker, in the form that Ray Tune runs."""

import socket
from typing import Any

from ray import tune

from tldt.sweep.options import SweepError
from tldt.sweep.records import Trial, TrialId
from tldt.sweep.runtime.worker import Kit, Worker
from tldt.sweep.study import Outcome


class SweepTrial(tune.Trainable):
    @classmethod
    def default_resource_request(cls, config: dict[str, Any]) -> tune.PlacementGroupFactory:
        return tune.PlacementGroupFactory([{"CPU": config["cpus"], "GPU": config["gpus"]}])

    def setup(self, config: dict[str, Any], kit: Kit) -> None:  # type: ignore[override]
        self._kit = kit
        self._worker: Worker | None = None

    def reset_config(self, new_config: dict[str, Any]) -> bool:
        return True

    def step(self) -> dict[str, Any]:
        job = self.config
        trial = TrialId(job["config_key"], job["fold"], job["seed"])
        ending: tuple[Trial, Outcome | None] | SweepError
        try:
            # Not in `setup`, where Ray would report an error as the death of the worker.
            self._worker = self._worker or Worker(self._kit, job["cpus"])
            ending = self._worker.run(trial, job["parameters"])
        except Exception as error:
            ending = SweepError(f"a worker on {socket.gethostname()} cannot run trials: {error}")
        return {"ending": ending, "done": True}
