"""inspect_ai's Hugging Face provider, with the repeats as epochs."""

import inspect_ai
from inspect_ai.dataset import Sample
from inspect_ai.model import ChatMessageSystem, ChatMessageUser
from probe import FOLDER, WORK, finish, outcome, watch_generate

watch_generate()
roles, generation = {"system": ChatMessageSystem, "user": ChatMessageUser}, WORK["generation"]
samples = [
    Sample([roles[turn["role"]](content=turn["content"]) for turn in prompt["messages"]], target=prompt["text"])
    for prompt in WORK["prompts"]
]
[log] = inspect_ai.eval(
    inspect_ai.Task(dataset=samples),
    model="hf/model",
    model_args={"model_path": WORK["model"], "device": "cpu", "dtype": "float32", "do_sample": generation["do_sample"]},
    epochs=WORK["repeats"],
    max_connections=WORK["batch_size"],
    max_tokens=generation["max_gen_toks"],
    stop_seqs=generation["until"] or None,
    **({"temperature": generation["temperature"], "top_k": 0} if generation["do_sample"] else {}),
    log_dir=str(FOLDER),
    display="none",
)
assert log.status == "success", log.error
outcome["answers"] = {sample.target: sample.output.completion for sample in log.samples}
finish()
