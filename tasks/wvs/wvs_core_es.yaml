include: ../_sampled.yml
task: wvs_core_es
dataset_kwargs: {instrument: wvs_core, language: es}
