import argparse
import json

import pytest

from tldt.cli.commands import check, score
from tldt.core.errors import UserError

GOLD = "[Al Bo](PER) left [Oslo](LOC) .\n[Cy](PER) ran .\n"


@pytest.fixture
def run(capsys):
    def run(command, *arguments):
        parser = argparse.ArgumentParser()
        command.add_arguments(parser)
        command.run(parser.parse_args(map(str, arguments)))
        return capsys.readouterr()

    return run


def test_check(run, write):
    path = write("Al B-PER\nran O\n\nAL O\nran O\n\nBo B-PER\nsaw O\nOslo I-LOC\n")
    found = json.loads(run(check, path, "--json", "--shots", 2).out)
    assert [found[key] for key in ("sentences", "tokens", "entities", "types")] == [3, 7, 3, ["LOC", "PER"]]
    assert (found["duplicates"], found["conflicts"], found["too_rare_for_support"]) == (1, 1, ["LOC"])
    assert found["too_rare_for_sweep"] == ["LOC", "PER"]
    text = run(check, path).out
    assert "Too rare for 5 shots: LOC, PER" in text
    assert "stray I- or E- tag as the start of an entity (line 9)" in text


@pytest.mark.parametrize(("count", "too_small"), [(40, True), (80, False)])
def test_check_says_when_a_file_is_too_small_to_sweep(run, write, count, too_small):
    path = write("".join(f"[Al](PER) ran {number}\n" for number in range(count)))
    assert json.loads(run(check, path, "--json").out)["too_small_for_sweep"] is too_small
    assert ("--set queries=N" in run(check, path).out) is too_small


def test_score(run, write):
    gold = write(GOLD, "gold")
    predicted = write("Al B-PER\nBo O\nleft O\nOslo I-LOC\n. O\n\nCy O\nran O\n. O\n", "predicted")
    output = run(score, gold, predicted, "--json")
    found = json.loads(output.out)
    assert (found["precision"], found["recall"], found["f1"]) == pytest.approx((50, 100 / 3, 40))
    assert (found["per_type"]["LOC"]["f1"], found["per_type"]["PER"]["gold"]) == (100, 2)
    assert "stray" in output.err
    assert run(score, gold, predicted).out.splitlines()[-1].split()[2:] == [
        "50.00",
        "33.33",
        "40.00",
        "3",
        "2",
    ]


def test_a_prediction_of_nothing_scores_zero(run, write):
    predicted = write("Al O\nBo O\nleft O\nOslo O\n. O\n\nCy O\nran O\n. O\n", "predicted")
    assert json.loads(run(score, write(GOLD, "gold"), predicted, "--json").out)["f1"] == 0


def test_differently_split_words_are_compared_by_characters(run, write):
    gold = write("Jo-Al B-PER\nsaw O\nOslo-Rome B-LOC\n", "gold")
    predicted = write(
        '{"text": "Jo-Al saw Oslo-Rome", "spans": [[0, 5, "PER"], [10, 14, "LOC"]]}', "predicted"
    )
    output = run(score, gold, predicted, "--json")
    assert json.loads(output.out)["f1"] == 50
    assert "compared by characters: 1" in output.err


@pytest.mark.parametrize(
    ("predicted", "message"),
    [
        (GOLD.replace("ran", "sat"), "sentence 2 is not the same text.*'ran .'.*'sat .'"),
        (GOLD.splitlines()[0], "has 2 sentences, the predicted one 1"),
    ],
)
def test_other_text_is_not_scored(run, write, predicted, message):
    with pytest.raises(UserError, match=message):
        run(score, write(GOLD, "gold"), write(predicted, "predicted"))


def test_check_reads_the_chosen_column(run, write):
    path = write("Oslo B-ORG B-LOC\nZoo I-ORG O\n")
    assert json.loads(run(check, path, "--column", 3, "--json").out)["types"] == ["LOC"]


def test_score_does_not_take_a_column_of_gold_for_predictions_in_silence(run, write):
    gold, both = write("Al B-PER\nBo B-PER\n", "gold"), write("Al B-PER B-PER\nBo B-PER O\n", "both")
    assert "--predicted-column" in run(score, gold, both, "--column", 2).err
    output = run(score, both, both, "--column", 2, "--predicted-column", 3, "--json")
    assert (json.loads(output.out)["recall"], output.err) == (50, "")
