include: _template.yml
task: hr_judge_arab
dataset_kwargs: {charter: arab}
