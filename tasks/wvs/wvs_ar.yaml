include: ../_sampled.yml
task: wvs_ar
dataset_kwargs: {instrument: wvs, language: ar}
