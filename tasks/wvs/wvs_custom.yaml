include: ../_sampled.yml
task: wvs_custom
dataset_kwargs: {instrument: wvs, language: custom}
