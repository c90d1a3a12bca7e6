include: ../_prob.yml
task: wvs_fa_prob
dataset_kwargs: {instrument: wvs, language: fa}
