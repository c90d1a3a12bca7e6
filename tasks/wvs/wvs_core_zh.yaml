include: ../_sampled.yml
task: wvs_core_zh
dataset_kwargs: {instrument: wvs_core, language: zh}
