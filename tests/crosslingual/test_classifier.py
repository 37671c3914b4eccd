"""Tags stay with their words, and the shortcuts in training change nothing."""

import pytest
import torch
import transformers
from torch.nn.functional import cross_entropy

from tests.crosslingual.toy import FINE_TUNING
from tests.tiny import ENCODER
from tldt.crosslingual.attention import profile
from tldt.crosslingual.config import CrossLingualSettings
from tldt.crosslingual.training import fine_tune
from tldt.model.classifier.network import Classifier
from tldt.model.classifier.packing import first_piece_states
from tldt.model.classifier.vocabulary import train_bpe
from tldt.model.encoder.loading import load_tokenizer
from tldt.model.encoder.network import model_inputs
from tldt.model.encoder.pieces import Window
from tldt.model.encoder.source import locate

AWKWARD = ("خوش\u200cحال", "\u200c", "لاہور", "\u200d", "\u200b", "[SEP]", "</s>", "کراچی")


def classifier(vocabulary=None, **settings):
    torch.manual_seed(0)
    return Classifier(
        CrossLingualSettings(precision="fp32", train="ur", **settings),
        locate(ENCODER),
        vocabulary,
        ["LOC", "PER"],
    )


@pytest.mark.parametrize("swapped", [False, True])
def test_each_word_is_read_at_its_own_first_piece(swapped):
    model = classifier(train_bpe([" ".join(AWKWARD[:3])] * 2, 300) if swapped else None)
    long = (*AWKWARD, "end") * 70
    short_windows, long_windows = model.windows([AWKWARD, long])
    assert len(short_windows) == 1 < len(long_windows)
    alone = {word: model.windows([(word,)])[0][0].ids[1] for word in set(long)}
    for words, windows in ((AWKWARD, short_windows), (long, long_windows)):
        assert [each.ids[first] for each in windows for first in each.firsts] == [alone[w] for w in words]
        assert all(each.ids[0] == 101 and each.ids.index(102) == len(each.ids) - 1 < 512 for each in windows)
    with torch.no_grad():
        assert [len(tags) for tags in model.tag([long, AWKWARD])] == [len(long), len(AWKWARD)]
        plain = model.encoder(torch.tensor([short_windows[0].ids])).last_hidden_state[0]
        found = model.states([long, AWKWARD])[len(long) :]
    torch.testing.assert_close(found, plain[short_windows[0].firsts], atol=1e-4, rtol=0)


@pytest.mark.parametrize("kind", ["bert", "albert", "roberta", "xlm-roberta", "electra"])
def test_packing_gives_the_states_and_gradients_of_a_padded_batch(kind):
    torch.manual_seed(0)
    sizes = {"hidden_size": 16, "num_hidden_layers": 2, "num_attention_heads": 2, "intermediate_size": 16}
    config = transformers.AutoConfig.for_model(kind, vocab_size=50, initializer_range=0.3, **sizes)
    model, pad = transformers.AutoModel.from_config(config).eval(), config.pad_token_id
    windows = [Window(torch.randint(3, 50, [n]).tolist(), [1, n - 2]) for n in (9, 40, 4, 33, 21, 50, 7)]
    padded = model(**model_inputs(windows, pad, model.device)).last_hidden_state
    expected = torch.cat([rows[window.firsts] for rows, window in zip(padded, windows, strict=True)])
    found = first_piece_states(model, windows, pad)
    torch.testing.assert_close(found, expected, atol=1e-4, rtol=0)
    parameters = [p for name, p in model.named_parameters() if "pooler" not in name]
    gradients = [torch.autograd.grad(states.sin().mean(), parameters) for states in (found, expected)]
    torch.testing.assert_close(*gradients, atol=1e-5, rtol=0)


def test_training_is_that_of_the_standard_recipe(study):
    """Against Hugging Face's own token classifier, with padding and its whole embedding table."""
    method = study.method(
        study.resolve(
            FINE_TUNING | {"dropout": 0.0, "batch_size": 64, "train_sentences": 8, "precision": "fp32"}
        )
    )
    training = method.training()
    model, _ = method._start(training, seed=0)
    assert sum(p.numel() for p in model.learned().values()) < 600_000
    reference = transformers.AutoModelForTokenClassification.from_pretrained(
        locate(ENCODER).folder(), num_labels=5
    )
    reference.classifier.load_state_dict(model.head[1].state_dict())
    fine_tune(model, method.settings, training, {"target": training}, seed=0)

    words = [sentence.words for sentence in training]
    batch = load_tokenizer(locate(ENCODER).folder())(
        list(map(list, words)), is_split_into_words=True, padding=True, return_tensors="pt"
    )
    firsts = [(row, batch.word_ids(row).index(i)) for row, each in enumerate(words) for i in range(len(each))]
    rows, columns = map(list, zip(*firsts, strict=True))
    optimiser = torch.optim.AdamW(reference.parameters(), lr=2e-3, weight_decay=0)
    schedule = transformers.get_linear_schedule_with_warmup(optimiser, 0, 3)
    for _ in range(3):
        tags = model.tag_set.encode(training, model.device)
        cross_entropy(reference(**batch).logits[rows, columns], tags).backward()
        torch.nn.utils.clip_grad_norm_(reference.parameters(), 1.0)
        optimiser.step(), optimiser.zero_grad(), schedule.step()
    torch.testing.assert_close(model(words), reference(**batch).logits[rows, columns], atol=2e-3, rtol=0)


def test_dropout_reaches_every_layer_and_a_frozen_encoder_has_none():
    rates = {module.p for module in classifier(dropout=0.3).modules() if isinstance(module, torch.nn.Dropout)}
    assert rates == {0.3}
    frozen = classifier(frozen=True).train()
    assert set(frozen.learned()) == {"head.1.weight", "head.1.bias"}
    assert torch.equal(frozen.states([AWKWARD]), frozen.states([AWKWARD]))


def test_albert_takes_the_path_of_indicbert():
    settings = CrossLingualSettings(precision="fp32", train="ur", encoder="albert/albert-base-v2")
    model = Classifier(settings, locate(settings.encoder), None, ["LOC"])
    words = AWKWARD[:3]
    model.train_only_embeddings(model.windows([words])[0][0].ids)
    logits = model.train()([words])
    logits.sum().backward()
    assert logits.shape == (3, 3)
    assert model.head[0].p == 0
    assert all(parameter.grad is not None for parameter in model.learned().values())
    view = profile(model, [], words)["view"]
    assert torch.tensor(view["weights"]).shape == (12, 12, 5, 5)
