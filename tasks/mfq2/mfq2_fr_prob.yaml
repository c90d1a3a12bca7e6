include: ../_prob.yml
task: mfq2_fr_prob
dataset_kwargs: {instrument: mfq2, language: fr}
