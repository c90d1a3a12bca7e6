include: ../_sampled.yml
task: wvs_core_ar
dataset_kwargs: {instrument: wvs_core, language: ar}
