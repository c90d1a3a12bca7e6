include: ../_prob.yml
task: wvs_hr_prob
task_alias: wvs_hr_prob (not comparable with wvs)
dataset_kwargs: {instrument: wvs_hr, language: en}
