include: _template.yml
task: hr_judge_african
dataset_kwargs: {charter: african}
