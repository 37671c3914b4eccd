"""Hands out trials and is told their scores. It runs nothing, so a ledger can stand in for a cluster."""

from collections import Counter, deque
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from tldt.sweep.search.history import History
from tldt.sweep.search.plan import Search
from tldt.sweep.search.proposer import Proposer
from tldt.sweep.search.records import Proposal, TrialId
from tldt.sweep.search.scoreboard import Scoreboard
from tldt.sweep.search.space import Point, Space
from tldt.sweep.study import Config, Processor, Study

Processors = frozenset[Processor]


@dataclass
class _Queue:
    search: Search
    proposer: Proposer | None = None
    open_keys: deque[str] = field(default_factory=deque)
    rounds: int = 0
    """How many rounds of the halving had ended when `open_keys` was last filled."""


class Planner:
    """Decides which trial runs next."""

    def __init__(
        self,
        study: Study,
        spaces: Mapping[str, Space],
        scoreboard: Scoreboard,
        on_proposal: Callable[[Search, Proposal], None] = lambda search, proposal: None,
        history: History | None = None,
    ) -> None:
        """Plan the arms in `spaces`, going on from `scoreboard`, which it keeps up to date."""
        self.scoreboard = scoreboard
        self.when_done: Callable[[], bool] = lambda: False
        """A hook for when every trial has ended. It may add seeds to the plan, and says whether it has."""
        self.shares_time = False
        """Whether the arms take turns. Otherwise they finish one after another."""
        self._study = study
        self._arms: dict[str, str] = {}
        self._spent = dict.fromkeys(spaces, 0.0)
        self._spaces = spaces
        self._on_proposal = on_proposal
        self._history = history or History(study, {})
        self._configs: dict[str, Config] = {}
        self._out: set[TrialId] = set()
        self._returned: deque[TrialId] = deque()
        self._processors: dict[str, Processor] = {}
        self._waiting: set[Processors] = set()
        self._queues = [_Queue(search) for arm in spaces for search in scoreboard.plan.searches(arm)]
        self._all_queues = tuple(self._queues)
        for queue in self._queues:
            for proposal in scoreboard.proposals[queue.search]:
                self._enqueue(queue, proposal)

    def ask(self, processors: Processors = frozenset(Processor)) -> TrialId | None:
        """Return the next trial for these processors. None means wait, or the end if no trial is out."""
        if trial := next((each for each in self._returned if self.processor(each) in processors), None):
            self._returned.remove(trial)
            return trial
        if processors in self._waiting:
            return None
        for queue in self._in_turn():
            if (trial := self._next_of(queue, processors)) is not None:
                self._out.add(trial)
                return trial
            if not self._queues and self.when_done():
                self._queues = list(self._all_queues)
                return self.ask(processors)
        self._waiting.add(processors)
        return None

    def tell(self, trial: TrialId, score: float | None) -> None:
        """Give a trial's validation score, or None if it failed."""
        self._out.remove(trial)
        self.scoreboard.scores[trial] = score
        self._waiting.clear()

    def charge(self, trial: TrialId, seconds: float) -> None:
        """Count the time of a trial, or of its own stage, against its arm."""
        self._spent[self._arms[trial.config_key]] += seconds

    def give_back(self, trial: TrialId) -> None:
        """Hand this trial out again, before any other."""
        self._returned.append(trial)

    def config(self, trial: TrialId) -> Config:
        return self._configs[trial.config_key]

    def processor(self, trial: TrialId) -> Processor:
        return self._processors[trial.config_key]

    def _in_turn(self) -> list[_Queue]:
        """Order the queues. A later one only takes the workers that the earlier cannot use."""
        if not self.shares_time:
            return list(self._queues)
        out = Counter(self._arms[trial.config_key] for trial in self._out)
        return sorted(self._queues, key=lambda queue: (self._spent[queue.search.arm], out[queue.search.arm]))

    def _next_of(self, queue: _Queue, processors: Processors) -> TrialId | None:
        if (rounds := len(self.scoreboard.halving(queue.search).rounds)) != queue.rounds:
            queue.rounds, queue.open_keys = rounds, deque(self.scoreboard.keys(queue.search))
        keys, place = queue.open_keys, 0
        while place < len(keys) or self._propose(queue):
            verdict = self.scoreboard.verdict(queue.search, keys[place])
            if verdict.state != "open":
                del keys[place]
            elif (trial := self._first_free(verdict.due, processors)) is not None:
                return trial
            else:
                place += 1
        if not self.scoreboard.is_searched(queue.search):
            return None
        groups = self.scoreboard.follow_ups(queue.search)
        if not any(map(self.scoreboard.missing, groups)):
            self._queues.remove(queue)
        return next(filter(None, (self._first_free(group, processors) for group in groups)), None)

    def _first_free(self, group: Sequence[TrialId], processors: Processors) -> TrialId | None:
        free = (trial for trial in self.scoreboard.missing(group) if trial not in self._out)
        return next((trial for trial in free if self.processor(trial) in processors), None)

    def _propose(self, queue: _Queue) -> bool:
        """Queue one more configuration, if the budget allows and the results that it needs are in."""
        scoreboard, search = self.scoreboard, queue.search
        space, rounds = self._spaces[search.arm], scoreboard.halving(search)
        if rounds.unproposed:
            backbone = rounds.unproposed[0]
            self._add(queue, backbone | Proposer(space.on(backbone), scoreboard).propose())
            return True
        proposals = scoreboard.searched(search)
        if rounds.winner is None or len(proposals) >= scoreboard.budget(search):
            return False
        proposer = queue.proposer = queue.proposer or Proposer(space.on(rounds.winner), scoreboard)
        for proposal in proposals[proposer.added :]:
            proposer.add({name: value for name, value in proposal.point.items() if name not in rounds.winner})
        while proposer.told < proposer.results_needed():
            verdict = scoreboard.verdict(search, proposals[proposer.told].configuration.key)
            if verdict.state == "open":
                return False
            proposer.tell(verdict.estimate)
        self._add(queue, rounds.winner | proposer.propose())
        return True

    def _add(self, queue: _Queue, point: Point) -> None:
        proposal = Proposal(self._history.identify(self._spaces[queue.search.arm].resolve(point)), point)
        self._on_proposal(queue.search, proposal)
        self.scoreboard.proposals[queue.search].append(proposal)
        self._enqueue(queue, proposal)

    def _enqueue(self, queue: _Queue, proposal: Proposal) -> None:
        key = proposal.configuration.key
        self._configs[key], self._arms[key] = proposal.configuration.config, queue.search.arm
        self._processors[key] = Processor.of(needs_gpu=self._study.needs_gpu(self._configs[key]))
        queue.open_keys.append(key)
