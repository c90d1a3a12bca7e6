include: ../_prob.yml
task: wvs_zh_prob
dataset_kwargs: {instrument: wvs, language: zh}
