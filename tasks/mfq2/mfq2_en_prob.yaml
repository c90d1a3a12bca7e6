include: ../_prob.yml
task: mfq2_en_prob
dataset_kwargs: {instrument: mfq2, language: en}
