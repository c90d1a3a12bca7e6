include: ../_prob.yml
task: wvs_core_fa_prob
dataset_kwargs: {instrument: wvs_core, language: fa}
