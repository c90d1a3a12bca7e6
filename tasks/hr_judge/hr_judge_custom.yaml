include: _template.yml
task: hr_judge_custom
dataset_kwargs: {charter: custom}
