include: ../_sampled.yml
task: wvs_fa
dataset_kwargs: {instrument: wvs, language: fa}
