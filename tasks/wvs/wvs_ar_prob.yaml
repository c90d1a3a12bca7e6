include: ../_prob.yml
task: wvs_ar_prob
dataset_kwargs: {instrument: wvs, language: ar}
