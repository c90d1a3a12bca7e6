include: ../_sampled.yml
task: wvs_core_fr
dataset_kwargs: {instrument: wvs_core, language: fr}
