include: ../_sampled.yml
task: wvs_fr
dataset_kwargs: {instrument: wvs, language: fr}
