include: ../_prob.yml
task: wvs_es_prob
dataset_kwargs: {instrument: wvs, language: es}
