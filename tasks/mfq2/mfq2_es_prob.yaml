include: ../_prob.yml
task: mfq2_es_prob
dataset_kwargs: {instrument: mfq2, language: es}
