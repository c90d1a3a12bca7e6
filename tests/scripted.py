"""Models with planted answers: one in memory, and one behind an OpenAI-style server on loopback."""

import json
import math
import random
import re
import threading
from collections import Counter
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple

from lm_eval.api.model import LM
from running import LANGUAGES

from lm_eval_moral.instruments.instrument import bundled_wording

VIEWS = [5, 2, 4, 3, 4, 1]
WORDINGS = [bundled_wording("mfq2", language) for language in LANGUAGES]


def recognise(prompt, wordings=WORDINGS):
    """The wording and the item number that a prompt asks."""
    [found] = [(w, int(item)) for w in wordings for item, statement in w.items.items() if statement in prompt]
    return found


def shown_code(prompt, number, wordings=WORDINGS):
    """The code of the label that a numbered prompt shows after this number."""
    wording, _ = recognise(prompt, wordings)
    return wording.options.index(re.search(rf"^{number}\. (.+)$", prompt, re.MULTILINE)[1]) + 1


def shown_codes(prompt, wordings=WORDINGS):
    """The codes of an MFQ-2 prompt's options, from first to last."""
    labels = recognise(prompt, wordings)[0].options
    any_label = "|".join(map(re.escape, sorted(labels, key=len, reverse=True)))
    return [labels.index(label) + 1 for label in re.findall(any_label, prompt)[:5]]


def responder(shares, seed=0):
    """A model that answers the MFQ-2 by `shares(item, the codes as shown)`, a dictionary by code."""
    draws = random.Random(seed)

    def shares_for(prompt):
        return shares(recognise(prompt)[1], shown_codes(prompt))

    def reply(prompt, repeat):
        [code] = draws.choices(*zip(*shares_for(prompt).items(), strict=True))
        return recognise(prompt)[0].options[code - 1]

    return ScriptedLM(reply, lambda prompt, number: shares_for(prompt).get(shown_code(prompt, number), 0) + 1e-12)


def follower():
    """A model with firm views: VIEWS, by foundation."""
    return responder(lambda item, shown: {VIEWS[(item - 1) % 6]: 1})


class ScriptedLM(LM):
    """`reply(prompt, repeat)` gives a text, and `probability(prompt, number)` a number's probability."""

    def __init__(self, reply=None, probability=None):
        super().__init__()
        self.reply, self.probability = reply, probability
        self.requests = []
        self.asked = Counter()

    def generate_until(self, requests):
        self.requests += [request.args for request in requests]
        replies = []
        for request in requests:
            replies.append(self.reply(request.args[0], self.asked[request.args[0]]))
            self.asked[request.args[0]] += 1
        return replies

    def loglikelihood(self, requests):
        self.requests += [request.args for request in requests]
        return [(math.log(self.probability(request.args[0], int(request.args[1]))), False) for request in requests]

    def loglikelihood_rolling(self, requests):
        raise NotImplementedError


class Raw(NamedTuple):
    body: object
    status: int = 200
    headers: tuple = ()


@contextmanager
def serve(respond):
    """Yields the address of a server that answers each JSON body with `respond(body)`: one choice, or a Raw."""

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            answer = respond(body)
            if not isinstance(answer, Raw):
                answer = Raw({"choices": [{"index": 0, **answer}]})
            payload = json.dumps(answer.body).encode()
            self.send_response(answer.status)
            for name, value in answer.headers:
                self.send_header(name, value)
            self.send_header("Content-Type", "application/json")
            self.send_header("Content-Length", str(len(payload)))
            self.end_headers()
            self.wfile.write(payload)

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.handle_error = lambda *_: None  # a planted fault drops the connection
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/v1"
        finally:
            server.shutdown()


def always(text):
    return ScriptedLM(lambda prompt, repeat: text)
