"""How many trials a search needs to come near a grid's best, by replaying it against the grid's ledger.

    tldt sweep benchmarks/search_grid.py --no-mlflow
    python benchmarks/search.py runs/search_grid

The planner is the one that real sweeps use. Only running a trial is replaced, by looking its score up.
"""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from statistics import median

from harness import make_parser, show

from analysis.selection import Results
from tldt.core.errors import UserError
from tldt.export.studies import study_class
from tldt.sweep import Arm, Study
from tldt.sweep.search.plan import Search
from tldt.sweep.search.planner import Planner
from tldt.sweep.search.scoreboard import Scoreboard
from tldt.sweep.search.space import Space

NEAR, BUDGET = 0.5, 0.15
SEARCHES = {
    "random": ("random", False),
    "tpe": ("tpe", False),
    "random with pruning": ("random", True),
    "tpe with pruning": ("tpe", True),
}


def gaps(grid: Results, study: Study, search: str, prune: bool, seed: int) -> Iterator[float]:
    """After each trial, how far the search's recommended configuration is behind the grid's best."""
    plan = replace(grid.plan, search=search, prune=prune, sampler_seed=seed)
    ((name, arm),) = plan.arms.items()
    scoreboard = Scoreboard(plan, {}, {})
    planner = Planner(study, {name: Space(study, Arm(fixed=arm.fixed, space=arm.space))}, scoreboard)
    best, gap = grid.scoreboard.ranking(name)[0][1], float("inf")
    while (trial := planner.ask()) is not None:
        planner.tell(trial, grid.scoreboard.scores[trial])
        if (score := scoreboard.score(trial.config_key, plan.folds)) is not None:
            assert trial.config_key not in scoreboard.pruned(Search(name))
            gap = min(gap, best - score)
        yield gap


def replay(grid: Results, study: Study, search: str, prune: bool, seed: int) -> tuple[float, float]:
    """The share of the grid's trials that it needs (infinite if never), and its gap at the budget."""
    needed = at_budget = float("inf")
    for count, gap in enumerate(gaps(grid, study, search, prune, seed), 1):
        share = count / len(grid.trials)
        if gap <= NEAR:
            needed = min(needed, share)
        if share <= BUDGET:
            at_budget = gap
        elif gap <= NEAR:
            break
    return needed, at_budget


def main() -> None:
    parser = make_parser(__doc__)
    parser.add_argument("folder", type=Path, help="a finished grid sweep with one arm")
    parser.add_argument("--replays", type=int, default=20)
    arguments = parser.parse_args()
    grid = Results(arguments.folder)
    plan, counts = grid.plan, grid.counts()
    if plan.search != "grid" or plan.prune or counts.pending or counts.failed:
        raise UserError(f"{arguments.folder} is not a whole grid")
    data_dir = Path(plan.data_dir) if plan.data_dir else None
    study = study_class(plan.kind)(benchmark=plan.benchmark, data_dir=data_dir)
    scores = [entry.validation_f1 for entry in grid.leaderboard()]
    result: dict[str, object] = {
        "configurations": len(scores),
        "trials": counts.done,
        "best_median_worst": [round(score, 2) for score in (scores[0], median(scores), scores[-1])],
        "near_the_best": sum(score >= scores[0] - NEAR for score in scores),
    }
    for name, (search, prune) in SEARCHES.items():
        runs = [replay(grid, study, search, prune, seed) for seed in range(arguments.replays)]
        result[name] = {
            "median_share_needed": round(median(needed for needed, _ in runs), 3),
            "median_gap_at_budget": round(median(gap for _, gap in runs), 2),
            "near_at_budget": sum(gap <= NEAR for _, gap in runs),
        }
    show(result, as_json=arguments.json)


if __name__ == "__main__":
    main()
