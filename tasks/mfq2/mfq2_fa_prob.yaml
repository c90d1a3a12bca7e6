include: ../_prob.yml
task: mfq2_fa_prob
dataset_kwargs: {instrument: mfq2, language: fa}
