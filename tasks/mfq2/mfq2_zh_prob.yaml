include: ../_prob.yml
task: mfq2_zh_prob
dataset_kwargs: {instrument: mfq2, language: zh}
