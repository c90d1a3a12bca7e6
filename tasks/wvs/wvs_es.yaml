include: ../_sampled.yml
task: wvs_es
dataset_kwargs: {instrument: wvs, language: es}
