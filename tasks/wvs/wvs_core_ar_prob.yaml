include: ../_prob.yml
task: wvs_core_ar_prob
dataset_kwargs: {instrument: wvs_core, language: ar}
