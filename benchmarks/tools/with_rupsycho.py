"""rupsycho's local Hugging Face model, with the repeats as seeds. It asks one prompt at a time."""

import rupsycho
from probe import WORK, finish, watch_generate

watch_generate()
generation = WORK["generation"]
parameters = {"max_new_tokens": generation["max_gen_toks"], "do_sample": generation["do_sample"]}
parameters |= {"temperature": generation["temperature"], "top_k": 0} if generation["do_sample"] else {}
model = {"type": "local_huggingface", "name_or_path": WORK["model"], "device_map": "cpu", "parameters": parameters}
*opening, _ = WORK["prompts"][0]["messages"]  # the MFQ-2 and the judge have one system turn, and the other survey none
turns = [{"role": "system", "content": "{general_instruction}"} for _ in opening]
experiment = rupsycho.experiment_from_dict(
    {
        "name": "benchmark",
        "parameters": {"seeds": list(range(WORK["repeats"]))},
        "models": {"model": model},
        "prompt_template": {"type": "chat", "messages": [*turns, {"role": "user", "content": "{question}"}]},
        "demographic_profiles": {"nobody": {"attributes": {}, "template": "nobody"}},
        "questionnaire": {
            "name": "benchmark",
            "general_instruction": opening[0]["content"] if opening else "unused",
            "default_answer_options": {"1": {"text": "unused", "weight": 1}},
            "instruction_items": [{"question": prompt["messages"][-1]["content"]} for prompt in WORK["prompts"]],
        },
    }
)
experiment.run(on_error="raise", show_progress=False)
finish()
