include: ../_prob.yml
task: mfq2_ar_prob
dataset_kwargs: {instrument: mfq2, language: ar}
