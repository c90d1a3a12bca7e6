include: ../_sampled.yml
task: wvs_hr
task_alias: wvs_hr (not comparable with wvs)
dataset_kwargs: {instrument: wvs_hr, language: en}
