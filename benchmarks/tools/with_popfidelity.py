"""popfidelity's local backend, called directly, since its runner would word the prompts its own way."""

import math

from popfidelity.elicit.backends.transformers_local import TransformersBackend
from popfidelity.elicit.config import BackendConfig
from popfidelity.questions import AnswerOption, Question
from probe import WORK, finish, outcome, watch

watch(TransformersBackend, "ntp")
backend = TransformersBackend(
    BackendConfig("transformers", WORK["model"], options={"dtype": "float32", "device": "cpu"})
)
for prompt in WORK["prompts"]:
    options = tuple(AnswerOption(text, text, text.strip(), place) for place, text in enumerate(prompt["options"]))
    space = " " * prompt["options"][0].startswith(" ")  # it reads one token, so the space goes into the prompt
    shares = backend.ntp(prompt["text"] + space, Question("item", "", options), seed=None).shares
    outcome["answers"][prompt["text"]] = {option: math.log(share) for option, share in shares.items()}
finish()
