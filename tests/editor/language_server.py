"""Talk to yaml-language-server as an editor does."""

import json
import subprocess
from itertools import count


class Editor:
    def __init__(self, server: subprocess.Popen, schema):
        self.server, self.schema, self.numbers = server, schema, count(1)
        self._request("initialize", processId=None, rootUri=None, capabilities={})
        self._send(method="initialized", params={})

    def complaints(self, text):
        """Each message that the editor shows, with the text that it underlines."""
        uri, lines = self._open(text), text.split("\n")
        found = self._await(lambda message: message.get("params", {}).get("uri") == uri)
        return [
            (_underlined(lines, **fault["range"]), fault["message"])
            for fault in found["params"]["diagnostics"]
        ]

    def completions(self, text):
        """What the editor offers at the end of a text: each label, with its explanation."""
        lines = text.split("\n")
        offered = self._request(
            "textDocument/completion",
            textDocument={"uri": self._open(text)},
            position={"line": len(lines) - 1, "character": len(lines[-1])},
        )
        return [(item["label"], _plain(item.get("documentation"))) for item in offered["items"]]

    def _open(self, text):
        uri = f"untitled:/{next(self.numbers)}.yaml"
        document = {"uri": uri, "languageId": "yaml", "version": 1, "text": text}
        self._send(method="textDocument/didOpen", params={"textDocument": document})
        return uri

    def _request(self, method, **params):
        self._send(id=(number := next(self.numbers)), method=method, params=params)
        return self._await(lambda reply: reply.get("id") == number and "method" not in reply)[
            "result"
        ]

    def _send(self, **message):
        body = json.dumps({"jsonrpc": "2.0", **message}).encode()
        self.server.stdin.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
        self.server.stdin.flush()

    def _await(self, wanted):
        while True:
            length = int(self.server.stdout.readline().partition(b":")[2])
            self.server.stdout.readline()
            message = json.loads(self.server.stdout.read(length))
            if message.get("method") == "workspace/configuration":
                self._send(id=message["id"], result=self._settings(message["params"]["items"]))
            elif "method" in message and "id" in message:
                self._send(id=message["id"], result=None)
            elif wanted(message):
                return message

    def _settings(self, asked):
        """Our schema for every file, and nothing that would be fetched from the network."""
        yaml = {
            "schemas": {self.schema.as_uri(): "*.yaml"},
            "schemaStore": {"enable": False},
            "kubernetesCRDStore": {"enable": False},
            "validate": True,
            "completion": True,
        }
        return [yaml if item["section"] == "yaml" else {} for item in asked]


def _underlined(lines, start, end):
    stop = end["character"] if end["line"] == start["line"] else None
    return lines[start["line"]][start["character"] : stop]


def _plain(documentation):
    return documentation["value"] if isinstance(documentation, dict) else documentation
