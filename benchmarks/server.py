"""Sentences a second from 20 clients that send one at a time, against a server that does not batch."""

import json
import multiprocessing
import socket
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from statistics import median
from typing import Any
from urllib.request import Request, urlopen

import torch
import uvicorn
from fastapi import FastAPI
from harness import make_parser, show

from tldt import Tagger, create_app
from tldt.data.corpora.benchmark import load_benchmark

CLIENTS, SENTENCES, ROUNDS = 20, 200, 3


def plain_app(tagger: Tagger) -> FastAPI:
    app = FastAPI()

    @app.post("/tag")
    def tag(body: dict[str, list[str]]) -> dict[str, Any]:
        return {"entities": list(tagger.tag_many(body["texts"]))}

    return app


def run_server(listener: socket.socket, is_plain: bool) -> None:
    torch.set_num_threads(1)
    tagger = Tagger.load("base").adapt(labels=["drug", "symptom", "person"])
    app = plain_app(tagger) if is_plain else create_app(tagger)
    uvicorn.Server(uvicorn.Config(app, log_level="warning")).run([listener])


def rate(port: int, texts: list[str]) -> float:
    def send(text: str) -> None:
        body, headers = json.dumps({"texts": [text]}).encode(), {"Content-Type": "application/json"}
        with urlopen(Request(f"http://127.0.0.1:{port}/tag", body, headers)) as answer:
            json.load(answer)

    start = time.perf_counter()
    with ThreadPoolExecutor(CLIENTS) as clients:
        list(clients.map(send, texts))
    return len(texts) / (time.perf_counter() - start)


def main() -> None:
    arguments = make_parser(__doc__).parse_args()
    sentences = load_benchmark("sample", shots=1, data_dir=None).domains["clinic"].sentences()
    texts, ports = [" ".join(each.words) for each in sentences][:SENTENCES], []
    with ExitStack() as stack:
        for is_plain in (True, False):
            listener = stack.enter_context(socket.create_server(("127.0.0.1", 0)))
            server = multiprocessing.get_context("spawn").Process(
                target=run_server, args=(listener, is_plain)
            )
            server.start()
            stack.callback(server.terminate)
            ports.append(listener.getsockname()[1])
        rounds = [[rate(port, texts) for port in ports] for _ in range(1 + ROUNDS)][1:]
    plain, ours = map(median, zip(*rounds, strict=True))
    show({"ratio": round(ours / plain, 2), "sentences_per_second": round(ours)}, as_json=arguments.json)


if __name__ == "__main__":
    main()
