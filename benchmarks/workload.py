"""A task's prompts as plain data, so that every tool is given the same work."""

from typing import Any

from transformers import AutoTokenizer

from lm_eval_moral.harness.compat import our_manager


def workload(model: str, name: str, limit: int | None = None, repeats: int = 2) -> dict[str, Any]:
    """The prompts, shortest first, the `repeats` of each, and the generation settings, if replies are sampled."""
    tokenizer, prompts = AutoTokenizer.from_pretrained(model), {}

    def chat_template(messages: list[dict[str, str]], add_generation_prompt: bool) -> str:
        ending = {"add_generation_prompt": add_generation_prompt, "continue_final_message": not add_generation_prompt}
        text = tokenizer.apply_chat_template(messages, tokenize=False, **ending)
        prompts[text] = {"text": text, "messages": messages, "tokens": len(tokenizer.encode(text)), "options": []}
        return text

    task = our_manager(metadata={"repeats": repeats}).load(name)["tasks"][name]
    task.rehearse_requests({}, limit, apply_chat_template=True, chat_template=chat_template)
    for request in () if task.config.generation_kwargs else task.instances:
        prompts[request.args[0]]["options"].append(request.args[1])
    asked = [prompts[text] for text in dict.fromkeys(request.args[0] for request in task.instances)]
    generation = task.config.generation_kwargs
    each = min(request.repeats for request in task.instances)  # the option orders share an item's repeats
    return {"prompts": sorted(asked, key=lambda prompt: prompt["tokens"]), "repeats": each, "generation": generation}
