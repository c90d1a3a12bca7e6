include: ../_prob.yml
task: wvs_ja_prob
dataset_kwargs: {instrument: wvs, language: ja}
