include: ../_sampled.yml
task: wvs_core_en
dataset_kwargs: {instrument: wvs_core, language: en}
