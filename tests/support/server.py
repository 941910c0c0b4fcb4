"""A real `attractor serve` process, whose models are the stand-in's."""

import os
import re
import subprocess
from pathlib import Path

import httpx

from support.studies import program
from support.tool import SEEDS, eventually

TOKEN, READ_TOKEN = "full-0123456789abcdef", "read-0123456789abcdef"


def bearer(token):
    return {"authorization": f"Bearer {token}"}


def messages(*said):
    turns = [turn for text in said for turn in (("user", text), ("assistant", "Noted."))]
    return {"messages": [{"role": role, "content": text} for role, text in turns]}


class Server:
    def __init__(self):
        self.source, self.log = Path("source").resolve(), Path("server.log").resolve()
        self.source.mkdir()

    def start(self):
        env = os.environ | {"ATTRACTOR_TOKEN": TOKEN, "ATTRACTOR_READ_TOKEN": READ_TOKEN}
        with self.log.open("w") as log:
            command = [program(), "serve", "--port", "0", "--source", self.source]
            self.process = subprocess.Popen(command, env=env, stdout=log, stderr=log)
        eventually(lambda: "Serving on" in self.log.read_text() or self.process.poll() is not None)
        self.url = re.search(r"http://\S+|$", self.log.read_text())[0]
        assert self.url, self.log.read_text()
        self.client = httpx.Client(headers=bearer(TOKEN), timeout=120, limits=httpx.Limits(max_connections=300))
        return self

    def kill(self):
        self.client.close()
        self.process.kill()
        self.process.wait()

    def send(self, method, path="", body=None, **options):
        return self.client.request(method, f"{self.url}/api/attractor{path}", json=body, **options)

    def ok(self, *request, **options):
        response = self.send(*request, **options)
        assert response.status_code == 200, response.text
        return response.json()

    def refused(self, status, *request, **options):
        response = self.send(*request, **options)
        assert response.status_code == status and list(response.json()) == ["error"], response.text
        return response.json()["error"]

    def seed(self, basins=SEEDS):
        return self.ok("POST", "/seed", {"basins": basins, "force": True})

    def updates(self):
        return self.ok("GET")["state"]["updateCount"]
