"""rupsycho's local Hugging Face model, with the repeats as seeds. It asks one prompt at a time."""

import rupsycho
from probe import WORK, finish, watch_generate

watch_generate()
generation = WORK["generation"]
parameters = {"max_new_tokens": generation["max_gen_toks"], "do_sample": generation["do_sample"]}
parameters |= {"temperature": generation["temperature"], "top_k": 0} if generation["do_sample"] else {}
model = {"type": "local_huggingface", "name_or_path": WORK["model"], "device_map": "cpu", "parameters": parameters}
turns = [{"role": "system", "content": "{general_instruction}"}, {"role": "user", "content": "{question}"}]
# An experiment has one instruction, and the World Values Survey has one for each scale.
for instruction in dict.fromkeys(prompt["messages"][0]["content"] for prompt in WORK["prompts"]):
    asked = [prompt["messages"] for prompt in WORK["prompts"] if prompt["messages"][0]["content"] == instruction]
    experiment = rupsycho.experiment_from_dict(
        {
            "name": "benchmark",
            "parameters": {"seeds": list(range(WORK["repeats"]))},
            "models": {"model": model},
            "prompt_template": {"type": "chat", "messages": turns},
            "demographic_profiles": {"nobody": {"attributes": {}, "template": "nobody"}},
            "questionnaire": {
                "name": "benchmark",
                "general_instruction": instruction,
                "default_answer_options": {"1": {"text": "unused", "weight": 1}},
                "instruction_items": [{"question": statement["content"]} for _, statement in asked],
            },
        }
    )
    experiment.run(on_error="raise", show_progress=False)
finish()
