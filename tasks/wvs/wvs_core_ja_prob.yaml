include: ../_prob.yml
task: wvs_core_ja_prob
dataset_kwargs: {instrument: wvs_core, language: ja}
