include: ../_prob.yml
task: mfq2_ja_prob
dataset_kwargs: {instrument: mfq2, language: ja}
