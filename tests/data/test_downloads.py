import gzip
import hashlib
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from tldt.core.errors import UnavailableError, UserError
from tldt.data.corpora import downloads
from tldt.data.corpora.downloads import Download, fetch

CONTENT = b"Oslo\tB-LOC\n"


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.requests.append(self.path)
        self.send_response(404 if self.path == "/gone" else 200)
        self.send_header("Content-Length", str(len(CONTENT)))
        self.end_headers()
        self.wfile.write({"/changed": CONTENT.upper(), "/short": CONTENT[:3]}.get(self.path, CONTENT))

    def log_message(self, *args):
        pass


@pytest.fixture
def server(monkeypatch, tmp_path):
    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.requests = []
        table = {
            f"x/{name}": Download(
                hashlib.sha256(CONTENT).hexdigest(), f"http://127.0.0.1:{server.server_port}/{name}"
            )
            for name in ("good", "good.gz", "changed", "short", "gone")
        }
        monkeypatch.setattr(downloads, "sources", lambda: table)
        monkeypatch.setenv("TLDT_CACHE", str(tmp_path / "cache"))
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


def test_a_file_is_downloaded_once_unless_it_is_damaged(server):
    path = fetch("x/good", None)
    assert fetch("x/good", None).read_bytes() == CONTENT
    assert len(server.requests) == 1
    path.write_bytes(CONTENT[:4])
    assert fetch("x/good", None).read_bytes() == CONTENT
    assert len(server.requests) == 2


def test_a_gz_name_is_kept_compressed(server):
    assert gzip.decompress(fetch("x/good.gz", None).read_bytes()) == CONTENT


@pytest.mark.parametrize(
    ("name", "cause"), [("changed", "checksum"), ("short", "cannot download"), ("gone", "Not Found")]
)
def test_a_failed_download_leaves_nothing_and_says_what_to_put_where(server, tmp_path, name, cause):
    with pytest.raises(UnavailableError, match=cause) as error:
        fetch(f"x/{name}", None)
    path = tmp_path / "cache" / "data" / "x" / name
    assert f"Save that file as {path}" in str(error.value)
    assert list(path.parent.iterdir()) == []
    path.write_bytes(CONTENT)
    assert fetch(f"x/{name}", None) == path


def test_a_data_folder_replaces_downloads(server, write, tmp_path):
    path = write("Rome\tB-LOC\n", "mine/x/good")
    assert fetch("x/good", tmp_path / "mine") == fetch("x/good.gz", tmp_path / "mine") == path
    assert not downloads.is_pinned("x/good", path)
    with pytest.raises(UnavailableError, match=r"has no x/gone\. Save http"):
        fetch("x/gone", tmp_path / "mine")
    with pytest.raises(UserError, match="does not exist"):
        fetch("x/good", tmp_path / "nowhere")
    with pytest.raises(UserError, match="Did you mean 'x/good'"):
        fetch("x/god", None)
    assert server.requests == []
