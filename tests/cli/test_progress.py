from unittest.mock import Mock

from tldt.cli import progress


def test_the_time_left_for_trials_leaves_out_their_wait_for_backbones(monkeypatch, capsys):
    clock = Mock()
    monkeypatch.setattr(progress, "time", clock)
    steps = [
        (0, "Trials", 0),
        (30, "Trials", 1),
        (300, "Backbones", 1),
        (330, "Trials", 2),
        (360, "Trials", 32),
    ]
    with progress.Progress() as shown:
        for clock.monotonic.return_value, stage, done in steps:
            shown.progress(stage, done, 100)
    assert capsys.readouterr().err.splitlines()[-2:] == ["Trials 2/100", "Trials 32/100  0:01:08 left"]
