include: ../_prob.yml
task: wvs_core_fr_prob
dataset_kwargs: {instrument: wvs_core, language: fr}
