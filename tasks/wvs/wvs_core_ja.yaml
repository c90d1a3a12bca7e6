include: ../_sampled.yml
task: wvs_core_ja
dataset_kwargs: {instrument: wvs_core, language: ja}
