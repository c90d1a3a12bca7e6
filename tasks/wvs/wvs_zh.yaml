include: ../_sampled.yml
task: wvs_zh
dataset_kwargs: {instrument: wvs, language: zh}
