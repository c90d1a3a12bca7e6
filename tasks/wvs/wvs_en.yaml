include: ../_sampled.yml
task: wvs_en
tag: wvs
dataset_kwargs: {instrument: wvs, language: en}
