"""A sweep as it stands at one moment."""

from pathlib import Path
from statistics import fmean

from tldt.core import UserError, unknown
from tldt.sweep.ledger.store import Ledger
from tldt.sweep.search.scoreboard import Scoreboard
from tldt.sweep.study import SEEN


class Snapshot:
    """What belongs to the current plan of the sweep in a folder, which may be running."""

    def __init__(self, folder: Path | str) -> None:
        with Ledger(folder) as ledger:
            self.folder, self.plan = ledger.folder, ledger.plan()
            trials = ledger.trials().values()
            self.scoreboard = Scoreboard(self.plan, ledger.proposals(), {t.id: t.score for t in trials})
        self._eligible = self.scoreboard
        self.proposals = self.scoreboard.proposals
        """Each search's proposals, in order."""
        self.configurations = {
            p.configuration.key: p.configuration for row in self.proposals.values() for p in row
        }
        keys = set(self.configurations)
        self.trials = {trial.id: trial for trial in trials if self.scoreboard.covers(trial.id, keys)}
        """Failed ones too, in the order in which they finished."""

    def best_arm(self) -> str | None:
        """The arm whose recommended configuration has the highest validation F1. None if no arm has one."""
        return next((arm for arm, _, _ in self._eligible.overall()), None)

    def reported_f1(self, arm: str) -> float | None:
        """The mean over folds of the test F1 of each fold's own choice. None until every fold has one."""
        folds = [self.scoreboard.reported_trials(arm, fold) for fold in self.plan.folds]
        if not all(folds):
            return None
        return fmean(fmean(self.trials[each].metrics["test_f1"] for each in fold) for fold in folds)

    def seen_folds(self) -> list[str]:
        """The folds on which some model had been pre-trained on its test domain."""
        return sorted({id.fold for id, trial in self.trials.items() if trial.metrics.get(SEEN)})

    def arm_named(self, name: str | None) -> str:
        """`name`, or the only arm if that is None. Raises `UserError` if there is no such arm."""
        if name is None and len(self.plan.arms) > 1:
            raise UserError(f"this sweep has several arms, so name one of: {', '.join(self.plan.arms)}")
        if name is not None and name not in self.plan.arms:
            raise unknown("arm", name, self.plan.arms)
        return next(iter(self.plan.arms)) if name is None else name

    def leading_arm(self, name: str | None) -> str:
        """`name`, or else the best arm. Raises `UserError` unless it has a recommended configuration."""
        if (arm := name or self.best_arm()) is None or not self.scoreboard.ranking(self.arm_named(arm)):
            raise UserError(
                f"no configuration has succeeded on all folds yet. See: tldt status {self.folder}"
            )
        return arm
