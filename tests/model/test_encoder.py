import shutil

import pytest
import torch
import transformers

from tests.tiny import ENCODER
from tldt.core.errors import UserError
from tldt.core.stages import stage_path
from tldt.model.encoder.features import FeatureStore, FrozenPart, frozen_part, plan_shards
from tldt.model.encoder.loading import load_tokenizer
from tldt.model.encoder.network import Encoder
from tldt.model.encoder.pieces import PieceCutter
from tldt.model.encoder.source import locate
from tldt.model.systems.settings import ModelSettings

SENTENCES = [("Ada", "unbelievably", "likes", "Reykjavík", "."), ("Hi",), tuple(f"w{n}" for n in range(400))]


@pytest.fixture(scope="module")
def folder():
    return locate(ENCODER).folder()


def test_a_word_is_its_first_piece_at_the_chosen_layer(folder):
    words = SENTENCES[0]
    inputs = transformers.AutoTokenizer.from_pretrained(folder)(
        list(words), is_split_into_words=True, return_tensors="pt"
    )
    states = transformers.AutoModel.from_pretrained(folder)(**inputs, output_hidden_states=True).hidden_states
    firsts = [inputs.word_ids().index(word) for word in range(len(words))]
    ours = Encoder(folder, layer=1, precision="fp32").frozen_states(SENTENCES)[0]
    torch.testing.assert_close(ours, states[1][0, firsts], atol=1e-5, rtol=1e-4)


@pytest.mark.parametrize("window", [8, 17, 64])
def test_windows_lose_no_word(folder, window):
    cutter = PieceCutter(load_tokenizer(folder), window=window)
    words = ("", "\u200d", "[SEP]", "x" * 90, *(f"word{n}" for n in range(120)))
    (windows,), (pieces,) = cutter.windows([words]), cutter.pieces([words])
    assert all(len(w.ids) <= window for w in windows)
    assert [w.ids[first] for w in windows for first in w.firsts] == [ids[0] for ids in pieces]
    assert cutter.tokenizer.sep_token_id not in pieces[2]


def test_pairs_match_the_tokenizer_and_cover_long_sentences(folder):
    tokenizer = load_tokenizer(folder)
    cutter = PieceCutter(tokenizer, window=64)
    short, long = cutter.pair_windows(SENTENCES[0], SENTENCES[1:])
    expected = tokenizer(list(SENTENCES[0]), list(SENTENCES[1]), is_split_into_words=True)
    assert (short[0][0].ids, short[0][0].segments) == (expected["input_ids"], expected["token_type_ids"])
    assert [word for _, _, words in long for word in words] == list(range(400))
    assert all(len(window.ids) <= 64 for window, _, _ in long)


def test_a_shards_name_holds_the_precision_that_was_used(monkeypatch):
    def name(precision, *, has_bf16):
        monkeypatch.setattr(torch.cpu, "_is_avx512_bf16_supported", lambda: has_bf16)
        part = frozen_part(ModelSettings(layer=2, precision=precision), locate(ENCODER))
        return plan_shards(part, [SENTENCES])[0].stage.name

    monkeypatch.setenv("TLDT_DEVICE", "cpu")
    assert name("auto", has_bf16=True) == name("bf16", has_bf16=False) != name("auto", has_bf16=False)
    assert name("auto", has_bf16=False) == name("fp32", has_bf16=True)


def test_text_that_no_shard_holds_is_encoded_when_asked_for(monkeypatch, tmp_path, folder):
    monkeypatch.setenv("TLDT_CACHE", str(tmp_path))
    store = FeatureStore(plan_shards(FrozenPart(locate(ENCODER), 2, False, "fp32"), [SENTENCES[1:]]))
    before = torch.get_rng_state()
    found = store(SENTENCES[:1])[0]
    assert torch.get_rng_state().equal(before)
    assert found.equal(Encoder(folder, layer=2, precision="fp32").frozen_states(SENTENCES[:1])[0].half())


def test_a_damaged_shard_is_rebuilt(monkeypatch, tmp_path):
    monkeypatch.setenv("TLDT_CACHE", str(tmp_path))
    shards = plan_shards(FrozenPart(locate(ENCODER), 2, False, "fp32"), [SENTENCES, SENTENCES[:1]])
    assert sum(len(shard.sentences) for shard in shards) == len(SENTENCES)
    before = [states.clone() for states in FeatureStore(shards)(SENTENCES)]
    path = stage_path(shards[0].stage.name)
    path.write_bytes(path.read_bytes()[:-50] + bytes(50))
    torch.testing.assert_close(FeatureStore(shards)(SENTENCES), before, atol=0, rtol=0)


def test_a_folder_is_known_by_its_content(folder, tmp_path):
    copy = shutil.copytree(folder, tmp_path / "encoder")
    before = locate(str(copy)).fingerprint
    (copy / "vocab.txt").write_text((copy / "vocab.txt").read_text(encoding="utf-8") + "extra\n", "utf-8")
    assert locate(str(copy)).fingerprint != before
    (copy / "config.json").unlink()
    with pytest.raises(UserError, match=r"config\.json"):
        locate(str(copy))


def test_mean_pooling_averages_a_words_pieces(folder):
    words = SENTENCES[0]
    inputs = transformers.AutoTokenizer.from_pretrained(folder)(
        list(words), is_split_into_words=True, return_tensors="pt"
    )
    states = transformers.AutoModel.from_pretrained(folder)(**inputs).last_hidden_state[0]
    means = [states[[owner == word for owner in inputs.word_ids()]].mean(dim=0) for word in range(len(words))]
    ours = Encoder(folder, layer=2, pooling="mean", precision="fp32").frozen_states(SENTENCES)[0]
    torch.testing.assert_close(ours, torch.stack(means), atol=1e-5, rtol=1e-4)
