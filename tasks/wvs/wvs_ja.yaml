include: ../_sampled.yml
task: wvs_ja
dataset_kwargs: {instrument: wvs, language: ja}
