include: ../_sampled.yml
task: wvs_core_fa
dataset_kwargs: {instrument: wvs_core, language: fa}
