include: ../_prob.yml
task: wvs_fr_prob
dataset_kwargs: {instrument: wvs, language: fr}
