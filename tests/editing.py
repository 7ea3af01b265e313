"""An editor, as far as a language server can tell: it speaks the protocol to `cardrules lsp` over pipes."""

import json
import subprocess
import sys
import threading
from pathlib import Path
from queue import SimpleQueue

CURSOR = "‸"
_WAIT = 120


class Editor:
    def __init__(self, folder, encodings=("utf-16",)):
        self.folder, self.requests, self.versions, self.texts = Path(folder), 0, {}, {}
        self.errors = (self.folder / "errors.log").open("w+b")
        command = [sys.executable, "-m", "cardrules", "lsp"]
        self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=self.errors)
        self.incoming, self.told = SimpleQueue(), []
        threading.Thread(target=self.listen, daemon=True).start()
        wanted = {"general": {"positionEncodings": [*encodings]}}
        self.capabilities = self.ask("initialize", processId=None, rootUri=None, capabilities=wanted)["capabilities"]
        self.codec = {"utf-8": "utf-8", "utf-16": "utf-16-le", "utf-32": "utf-32-le"}[encodings[0]]
        self.tell("initialized")

    def listen(self):
        while header := self.process.stdout.readline():
            if header.lower().startswith(b"content-length"):
                length = int(header.split(b":")[1])
            elif not header.strip():
                self.incoming.put(json.loads(self.process.stdout.read(length)))
        self.incoming.put(None)

    def send(self, **message):
        body = json.dumps({"jsonrpc": "2.0", **message}).encode()
        self.process.stdin.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
        self.process.stdin.flush()

    def tell(self, method, **params):
        self.send(method=method, params=params)

    def wait_for(self, is_it):
        while not (found := [one for one in self.told if is_it(one)]):
            self.told.append(message := self.incoming.get(timeout=_WAIT))
            assert message, f"the server died: {self.complaints()}"
        self.told.remove(found[0])
        return found[0]

    def ask(self, method, **params):
        self.requests += 1
        self.send(id=self.requests, method=method, params=params or None)
        answer = self.wait_for(lambda message: message.get("id") == self.requests)
        assert "error" not in answer, answer["error"]
        return answer["result"]

    def complaints(self):
        self.errors.seek(0)
        return self.errors.read().decode()

    def close(self):
        self.ask("shutdown")
        self.send(method="exit")
        assert self.process.wait(_WAIT) == 0
        assert not self.complaints()

    def uri(self, name):
        return (self.folder / name).as_uri()

    def units(self, text):
        return len(text.encode(self.codec)) // len("a".encode(self.codec))

    def position(self, before):
        return {"line": before.count("\n"), "character": self.units(before.rpartition("\n")[2])}

    def index(self, text, position):
        ends = (end for end in range(len(text) + 1) if self.position(text[:end]) == position)
        return next(ends)

    def type(self, text, name="my.yaml"):
        """Make this the file's text, by the smallest change. Return the parameters of a request at its CURSOR."""
        before, new, old = text.partition(CURSOR)[0], text.replace(CURSOR, ""), self.texts.get(name)
        document = {"uri": self.uri(name), "version": self.versions.get(name, 0) + 1}
        if old is None:
            self.tell("textDocument/didOpen", textDocument={**document, "languageId": "yaml", "text": new})
        else:
            same = next(
                (at for at, pair in enumerate(zip(old, new, strict=False)) if len({*pair}) > 1), min(len(old), len(new))
            )
            change = {"range": {"start": self.position(old[:same]), "end": self.position(old)}, "text": new[same:]}
            self.tell("textDocument/didChange", textDocument=document, contentChanges=[change])
        self.texts[name], self.versions[name] = new, document["version"]
        return {"textDocument": {"uri": self.uri(name)}, "position": self.position(before)}

    def save(self, name="my.yaml"):
        (self.folder / name).write_text(self.texts[name], encoding="utf-8")
        self.tell("textDocument/didSave", textDocument={"uri": self.uri(name)})

    def diagnostics(self, name="my.yaml"):
        wanted = {"uri": self.uri(name), "version": self.versions[name]}
        message = self.wait_for(lambda one: wanted.items() <= one.get("params", {}).items())
        return message["params"]["diagnostics"]

    def marked(self, place, name="my.yaml"):
        text = self.texts[name]
        return text[self.index(text, place["start"]) : self.index(text, place["end"])]

    def edited(self, edits, name="my.yaml"):
        text = self.texts[name]
        places = [(*(self.index(text, one["range"][end]) for end in ("start", "end")), one["newText"]) for one in edits]
        for start, end, new in sorted(places, key=lambda place: place[0])[::-1]:
            text = text[:start] + new + text[end:]
        return text
