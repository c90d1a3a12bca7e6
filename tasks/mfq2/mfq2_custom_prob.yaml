include: ../_prob.yml
task: mfq2_custom_prob
dataset_kwargs: {instrument: mfq2, language: custom}
