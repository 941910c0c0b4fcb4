"""A memory service in 30 lines. Run it with `python server.py 9000`, and name `http: http://127.0.0.1:9000`."""

import json
import sys
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

said = {}


class Memory(BaseHTTPRequestHandler):
    def do_POST(self):
        request, reply = json.loads(self.rfile.read(int(self.headers["Content-Length"]))), {}
        mine = said.setdefault(request["user"], [])
        if self.path == "/add":
            mine += [turn["text"] for turn in request["conversation"]["turns"] if turn["role"] == "user"]
        elif self.path == "/recall":
            asked = set(request["question"].lower().split())
            best = sorted(mine, key=lambda text: -len(asked & set(text.lower().split())))
            reply = {"memories": best[: request["options"].get("top_k", 3)]}
        elif self.path == "/close":
            del said[request["user"]]
        self.send_response(200)
        self.end_headers()
        self.wfile.write(json.dumps(reply).encode())


if __name__ == "__main__":
    ThreadingHTTPServer(("127.0.0.1", int(sys.argv[1])), Memory).serve_forever()
