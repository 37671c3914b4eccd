import pytest

from tests.crosslingual.toy import FINE_TUNING
from tests.tiny import ENCODER
from tldt.core.errors import UserError
from tldt.data.text.sentence import Sentence
from tldt.model.classifier.vocabulary import Vocabulary, embedding_rows, train_bpe
from tldt.model.encoder.coverage import measure_coverage
from tldt.model.encoder.loading import load_tokenizer
from tldt.model.encoder.source import locate


def text(*words):
    return [Sentence(words, ("O",) * len(words))]


@pytest.fixture(scope="module")
def own():
    return load_tokenizer(locate(ENCODER).folder())


def test_coverage_counts_running_words(own):
    coverage = measure_coverage(own, text("the", "the", "unaffable", "🙂", "\u200c", "café"))
    assert coverage.pieces_per_word == pytest.approx(7 / 6)
    assert coverage.unknown_pieces == pytest.approx(100 / 7)
    assert coverage.unreadable_words == pytest.approx(200 / 6)
    assert (coverage.marks, coverage.stripped_marks) == (1, 100)
    assert measure_coverage(own, text("plain", "words")).problems() == []


def test_albert_is_warned_of_before_training(study):
    notes = study.prepare(study.resolve(FINE_TUNING | {"encoder": "albert/albert-base-v2", "train": "hi"}))
    for language in ("ur", "hi"):
        assert any(f"albert-base-v2 cannot read {language} well: 100% of the words" in n for n in notes)
    hindi = study.describe()["tokenizers"]["albert/albert-base-v2"]["languages"]["hi"]
    assert hindi["stripped_marks"] > 90


def test_bpe_reads_its_own_script_and_only_the_bytes_of_another():
    bpe = train_bpe(["آج لاہور"] * 2, 400)
    assert bpe.fingerprint == train_bpe(["آج لاہور"] * 2, 400).fingerprint
    urdu = measure_coverage(bpe.tokenizer(), text("لاہور", "آج"))
    assert (urdu.pieces_per_word, urdu.stripped_marks, urdu.problems()) == (1, 0, [])
    assert "pieces for each character" in measure_coverage(bpe.tokenizer(), text("दिल्ली")).problems()[0]


def test_bpe_learns_from_the_training_split_or_the_given_text(study, tmp_path):
    def vocabulary(**more):
        return study.method(study.resolve(FINE_TUNING | {"tokenizer": "bpe"} | more)).vocabulary

    lines = [" ".join(sentence.words) for sentence in study.languages.split("ur", "train")]
    assert vocabulary(train_sentences=4) == train_bpe(lines, 30_000)
    (tmp_path / "text").write_text("پشاور پشاور\n", encoding="utf-8")
    assert len(vocabulary(bpe_text=str(tmp_path / "text")).tokenizer().tokenize("پشاور")) == 1
    with pytest.raises(UserError, match="absent"):
        vocabulary(bpe_text=str(tmp_path / "absent"))


def test_foreign_ids_read_ordinary_rows_and_wrap_round(own):
    small = train_bpe(["a b"], 300).tokenizer()
    assert embedding_rows(small, own)[:6] == [101, 102, 100, 0, 5, 6]
    rows = embedding_rows(own, small)
    assert [rows[index] for index in (101, 102, 100, 0)] == [0, 1, 2, 3]
    assert set(rows[104:]) == set(range(4, len(small)))


def test_a_sentencepiece_tokenizer_survives_being_stored():
    albert = load_tokenizer(locate("albert/albert-base-v2").folder())
    words = ["Unaffable", "café", "لاہور"]
    assert Vocabulary.of(albert).tokenizer()(words)["input_ids"] == albert(words)["input_ids"]
