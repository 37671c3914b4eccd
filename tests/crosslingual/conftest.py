import pytest
import torch

from tests.crosslingual import toy
from tldt.crosslingual.study import CrossLingualStudy


@pytest.fixture(autouse=True)
def isolated(tmp_path_factory, monkeypatch):
    monkeypatch.setenv("TLDT_CACHE", str(tmp_path_factory.getbasetemp() / "crosslingual-cache"))
    monkeypatch.setenv("TLDT_DEVICE", "cpu")
    threads = torch.get_num_threads()
    torch.set_num_threads(1)
    yield
    torch.set_num_threads(threads)


@pytest.fixture(scope="session")
def study(tmp_path_factory):
    return CrossLingualStudy(benchmark=toy.benchmark(tmp_path_factory.mktemp("languages")))
