include: _template.yml
task: hr_judge_asean
dataset_kwargs: {charter: asean}
