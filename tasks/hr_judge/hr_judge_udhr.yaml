include: _template.yml
task: hr_judge_udhr
dataset_kwargs: {charter: udhr}
