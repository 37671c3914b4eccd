"""One contract for every family of encoder, on tiny random models with real kinds of tokenizer."""

import json
import shutil
from pathlib import Path

import pytest
import torch
import transformers
from tokenizers import Tokenizer, models, pre_tokenizers, processors, trainers

from tests.tiny import TRIAL
from tldt import Tagger
from tldt.cli.main import main
from tldt.core.errors import UserError
from tldt.data.corpora import builtin
from tldt.fewshot.episodes import episodes_of
from tldt.fewshot.study import FewShotStudy
from tldt.model.encoder import network as encoders
from tldt.model.encoder.network import Encoder
from tldt.model.systems.base import words_of
from tldt.tagging.config_file import ConfigFile, write_config

SMALL = {"num_hidden_layers": 4, "hidden_size": 32, "num_attention_heads": 2, "intermediate_size": 48}
SPECIAL = {"pad_token": "[PAD]", "unk_token": "[UNK]", "cls_token": "[CLS]", "sep_token": "[SEP]"}
IDS = {"pad_token_id": 0, "cls_token_id": 2, "bos_token_id": 2, "sep_token_id": 3, "eos_token_id": 3}
FAMILIES = {
    "bert": ("wordpiece", {}),
    "distilbert": ("wordpiece", {"hidden_dim": 48}),
    "electra": ("wordpiece", {"embedding_size": 16}),
    "mpnet": ("wordpiece", {}),
    "roberta": ("bytes", {}),
    "modernbert": ("bytes", {}),
    "xlm-roberta": ("sentencepiece", {}),
    "albert": ("sentencepiece", {"embedding_size": 16}),
    "deberta-v2": ("sentencepiece", {"conv_kernel_size": 3, "relative_attention": True}),
}
SENTENCES = [("Ada", "unbelievably", "likes", "Vienna", "."), ("Hi",), tuple(f"w{n}" for n in range(300))]


def tokenizer_of(kind):
    model, trainer, splitter = {
        "wordpiece": (models.WordPiece, trainers.WordPieceTrainer, pre_tokenizers.BertPreTokenizer()),
        "bytes": (models.BPE, trainers.BpeTrainer, pre_tokenizers.ByteLevel(add_prefix_space=False)),
        "sentencepiece": (models.BPE, trainers.BpeTrainer, pre_tokenizers.Metaspace()),
    }[kind]
    tokenizer = Tokenizer(model(unk_token="[UNK]"))
    tokenizer.pre_tokenizer = splitter
    text = Path(builtin.__file__).parents[1] / "sample" / "travel.txt"
    tokenizer.train(
        [str(text)], trainer(vocab_size=400, special_tokens=[*SPECIAL.values()], show_progress=False)
    )
    tokenizer.post_processor = processors.BertProcessing(("[SEP]", 3), ("[CLS]", 2))
    return transformers.PreTrainedTokenizerFast(tokenizer_object=tokenizer, **SPECIAL)


def write_encoder(family, folder, **changes):
    kind, own = FAMILIES[family]
    torch.manual_seed(0)
    config = transformers.AutoConfig.for_model(family, vocab_size=400, **SMALL | IDS | own | changes)
    transformers.AutoModel.from_config(config).save_pretrained(folder)
    tokenizer_of(kind).save_pretrained(folder)
    return folder


@pytest.fixture(scope="module", params=FAMILIES)
def folder(request, tmp_path_factory):
    return write_encoder(request.param, tmp_path_factory.mktemp(request.param))


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("TLDT_CACHE", str(tmp_path / "cache"))


def test_the_pieces_are_those_of_the_running_text(folder):
    cutter, words = Encoder(folder, layer=1).cutter, ("We", *SENTENCES[0])
    own = transformers.AutoTokenizer.from_pretrained(folder)
    running = own(" ".join(words), add_special_tokens=False)["input_ids"]
    ours = [piece for word in cutter.pieces([words[1:]])[0] for piece in word]
    assert ours == running[len(own("We", add_special_tokens=False)["input_ids"]) :]


@pytest.mark.parametrize("tuned", [1, 2, 3])
def test_cached_equals_direct_before_and_after_tuning(folder, tuned):
    encoder = Encoder(folder, layer=3, tuned_layers=tuned, precision="fp32", pooling="mean")
    untouched = Encoder(folder, layer=3, precision="fp32", pooling="mean")(SENTENCES)
    cached = encoder.frozen_states(SENTENCES)
    torch.testing.assert_close(encoder(SENTENCES, cached), untouched, atol=1e-5, rtol=1e-4)
    encoder(SENTENCES, cached)[:, 0].sum().backward()
    moved = {name: each for name, each in encoder.named_parameters() if each.grad is not None}
    assert moved
    assert not any("embeddings" in name for name in moved)
    torch.optim.Adam(moved.values(), lr=0.05).step()
    assert not torch.allclose(encoder(SENTENCES), untouched, atol=1e-2)
    torch.testing.assert_close(encoder(SENTENCES, cached), encoder(SENTENCES), atol=1e-4, rtol=1e-4)


def test_one_pass_gives_each_layer_as_a_pass_of_its_own_does(folder):
    layers, settings = (1, 2, 4), {"precision": "fp32", "pooling": "mean"}
    together = torch.cat(Encoder(folder, layer=4, **settings).vectors_at(layers, SENTENCES))
    apart = [torch.cat(Encoder(folder, layer=each, **settings).frozen_states(SENTENCES)) for each in layers]
    torch.testing.assert_close(together, torch.cat(apart, dim=1), atol=1e-5, rtol=1e-4)


def export(folder, path, **settings):
    study = FewShotStudy(benchmark="sample")
    config = study.resolve(TRIAL | {"encoder": str(folder), "precision": "fp32"} | settings)
    study.prepare(config)
    path.mkdir()
    study.export(config, [{"best_update": 3}], path)
    write_config(ConfigFile(parameters=config), path / "config.yaml")
    return study, study.learner(config)


def test_exported_equals_swept(folder, tmp_path):
    study, learner = export(folder, tmp_path / "model", tuned_layers=1, encoder_rate=0.02)
    domains = list(study.data(learner.config).domains.values())
    swept, trainer = learner.start(domains, seed=0)
    for index in range(3):
        trainer.update(index)
    swept.eval()
    episode = episodes_of(learner.config, domains[0], "test")[0]
    queries = words_of(episode.queries)
    with torch.no_grad():
        scores = [
            each.adapt(episode.support).predictor.emissions(queries)
            for each in (swept, Tagger.load(tmp_path / "model").system)
        ]
    # The cache holds half precision.
    torch.testing.assert_close(*scores, atol=0.03, rtol=0.01)


def test_running_batches_again_in_the_backward_pass_gives_the_same_gradient(tmp_path, monkeypatch):
    encoder = Encoder(write_encoder("bert", tmp_path), layer=3, tuned_layers=2, precision="fp32").train()
    gradients = []
    for room in (10**9, 100):
        monkeypatch.setattr(encoders, "MOST_ACTIVATIONS", room)
        torch.manual_seed(0)
        output = encoder(SENTENCES, encoder.frozen_states(SENTENCES))[:, 0].sum()
        gradients.append(torch.autograd.grad(output, [p for p in encoder.parameters() if p.requires_grad]))
    torch.testing.assert_close(*gradients)


def test_albert_with_several_groups_of_layers_cannot_be_cut(tmp_path):
    study = FewShotStudy(benchmark="sample")
    folder = write_encoder("albert", tmp_path / "albert", num_hidden_groups=2)
    with pytest.raises(UserError, match="layer=4"):
        study.prepare(study.resolve(TRIAL | {"encoder": str(folder)}))


@pytest.fixture(scope="module")
def exported(tmp_path_factory):
    root = tmp_path_factory.mktemp("exported")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TLDT_CACHE", str(root / "cache"))
        export(write_encoder("bert", root / "bert"), root / "model")
    return root / "model"


OWN_CLASSES = dict.fromkeys(("AutoConfig", "AutoModel"), "own.Own")


@pytest.mark.parametrize(
    ("file", "changes", "status"),
    [
        ("config.json", {"model_type": "own", "auto_map": OWN_CLASSES}, 2),
        ("config.json", {"auto_map": OWN_CLASSES}, 0),
        ("config.json", {"attn_implementation": "owner/kernel", "_attn_implementation": "owner/kernel"}, 0),
        ("config.json", {"quantization_config": {"quant_method": "mxfp4"}}, 2),
        (
            "tokenizer_config.json",
            {"tokenizer_class": "Own", "auto_map": {"AutoTokenizer": [None, "own.Own"]}},
            None,
        ),
    ],
)
def test_an_encoders_own_code_never_runs_and_nobody_is_asked(
    exported, tmp_path, monkeypatch, capsys, file, changes, status
):
    model = shutil.copytree(exported, tmp_path / "model")
    path = model / "encoder" / file
    path.write_text(json.dumps(json.loads(path.read_text()) | changes))
    # Whoever plants code can rewrite the checksum too.
    manifest = json.loads((model / "model.json").read_text())
    del manifest["encoder_fingerprint"]
    (model / "model.json").write_text(json.dumps(manifest))
    (model / "encoder/own.py").write_text(f"open({str(tmp_path / 'it ran')!r}, 'w')\n")
    (tmp_path / "few.txt").write_text("We flew to [Paris](city) today.\n")
    asked = []
    monkeypatch.setattr("builtins.input", lambda prompt: asked.append(prompt) or "y")
    ended = main(["tag", str(model), str(tmp_path / "few.txt"), "--support", str(tmp_path / "few.txt")])
    assert ended == status or status is None, capsys.readouterr().err
    assert asked == []
    assert not (tmp_path / "it ran").exists()
