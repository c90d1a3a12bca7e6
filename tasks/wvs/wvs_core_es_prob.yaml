include: ../_prob.yml
task: wvs_core_es_prob
dataset_kwargs: {instrument: wvs_core, language: es}
