include: ../_prob.yml
task: wvs_core_zh_prob
dataset_kwargs: {instrument: wvs_core, language: zh}
