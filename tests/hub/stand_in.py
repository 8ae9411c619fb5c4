"""A small Hugging Face Hub on the loopback address, which speaks just enough for the real client."""

import base64
import hashlib
import json
import re
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import unquote, urlsplit

TOKEN = "hf_dummy"  # of the only user, "ada"


@dataclass
class Repo:
    private: bool
    hardware: str | None = None
    commits: dict = field(default_factory=dict)  # the files, by commit, oldest first

    @property
    def head(self):
        return list(self.commits)[-1]

    @property
    def files(self):
        return self.commits[self.head]

    def commit(self, files):
        self.commits[hashlib.sha1(str(len(self.commits)).encode()).hexdigest()] = dict(files)


class StandIn(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.repos = {}  # by "models/owner/name" or "spaces/owner/name"
        self.blobs = {}
        self.requests = []  # method, path and whether a token came along
        self.faults = {}  # a status for the requests that match a pattern, or "cut" to hang up half-way
        self.sizes = {}  # what to claim instead of a file's true size
        self.paid = True

    def put(self, repo, files, private=False, kind="models"):
        self.repos.setdefault(f"{kind}/{repo}", Repo(private)).commit(files)
        return self.repos[f"{kind}/{repo}"]

    def downloaded(self):
        gets = (path for method, path, _ in self.requests if method == "GET" and "/resolve/" in path)
        return sorted(path.rpartition("/")[2] for path in gets)


class Handler(BaseHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def handle_any(self):
        hub, path = self.server, unquote(urlsplit(self.path).path)
        self.body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        self.known = self.headers.get("Authorization") == f"Bearer {TOKEN}"
        hub.requests.append((self.command, path, "Authorization" in self.headers))
        request = f"{self.command} {path}"
        self.fault = next((fault for wanted, fault in hub.faults.items() if re.search(wanted, request)), None)
        if isinstance(self.fault, int):
            return self.send({"error": "The stand-in says no"}, self.fault)
        if request == "POST /api/repos/create":
            return self.create(json.loads(self.body))
        if request == "POST /api/validate-yaml":
            return self.send({})
        if request.startswith("PUT /blobs/"):
            hub.blobs[hashlib.sha256(self.body).hexdigest()] = self.body
            return self.send({})

        if re.fullmatch(r"/api/\w+/[^/]+/[^/]+", path):
            path += "/revision/main"
        route = r"(?:/api)?(?:/(models|spaces))?/([^/]+/[^/]+?)(?:\.git)?/(\w+)/([^/]+)/?(.*)"
        kind, name, action, revision, file = re.fullmatch(route, path).groups()
        repo = hub.repos.get(f"{kind or 'models'}/{name}")
        if not repo or (not self.known and (repo.private or self.command == "POST")):
            return self.send({}, 404 if self.known else 401, {"X-Error-Code": "RepoNotFound"})
        if action == "info":
            return self.large_files(json.loads(self.body)["objects"])
        commit = repo.head if revision == "main" else revision
        if commit not in repo.commits:
            return self.send({}, 404, {"X-Error-Code": "RevisionNotFound"})
        return getattr(self, action)(repo, commit, file or name)

    do_GET = do_HEAD = do_POST = do_PUT = handle_any

    def create(self, asked):
        name, kind = f"{asked['organization']}/{asked['name']}", asked.get("type", "model") + "s"
        url = {"url": f"{self.server.url}/{'spaces/' * (kind == 'spaces')}{name}"}
        if not self.known or asked["organization"] != "ada":
            return self.send({"error": "No rights"}, 403 if self.known else 401)
        if asked.get("hardware") == "cpu-basic" and not self.server.paid:
            return self.send({"error": "Payment required"}, 402)
        if f"{kind}/{name}" in self.server.repos:
            return self.send(url, 409)
        repo = self.server.put(name, {".gitattributes": b""}, asked["visibility"] == "private", kind)
        repo.hardware = asked.get("hardware")
        return self.send(url)

    def revision(self, repo, commit, name):
        self.send({"id": name, "sha": commit, "private": repo.private})

    def tree(self, repo, commit, _):
        files = repo.commits[commit].items()
        self.send([{"type": "file", "path": path, "size": len(data), "oid": ""} for path, data in files])

    def preupload(self, *_):
        def mode(path):
            return "lfs" if path.endswith((".safetensors", ".model")) else "regular"

        paths = [file["path"] for file in json.loads(self.body)["files"]]
        self.send({"files": [{"path": p, "uploadMode": mode(p), "shouldIgnore": False} for p in paths]})

    def large_files(self, blobs):
        upload = {"upload": {"href": f"{self.server.url}/blobs/new"}}
        self.send({"objects": [blob | {"actions": upload} for blob in blobs]})

    def commit(self, repo, _, name):
        files = dict(repo.files)
        for kind, change in (json.loads(line).values() for line in self.body.splitlines()):
            if kind == "file":
                files[change["path"]] = base64.b64decode(change["content"])
            elif kind == "lfsFile":
                files[change["path"]] = self.server.blobs[change["oid"]]
            elif kind == "deletedFile":
                del files[change["path"]]
        repo.commit(files)
        self.send({"commitOid": repo.head, "commitUrl": f"{self.server.url}/{name}/commit/{repo.head}"})

    def resolve(self, repo, commit, file):
        headers = {"X-Repo-Commit": commit}
        if (data := repo.commits[commit].get(file)) is None:
            return self.send({}, 404, headers | {"X-Error-Code": "EntryNotFound"})
        headers["ETag"] = f'"{hashlib.sha256(data).hexdigest()}"'
        return self.send(data, 200, headers | {"Content-Length": self.server.sizes.get(file, len(data))})

    def send(self, content, status=200, headers=None):
        data = content if isinstance(content, bytes) else json.dumps(content).encode()
        self.send_response(status)
        for name, value in {
            "Content-Type": "application/json",
            "Content-Length": len(data),
            **(headers or {}),
        }.items():
            self.send_header(name, str(value))
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(data[: len(data) // 2] if self.fault == "cut" else data)
