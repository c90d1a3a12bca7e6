include: _sampled.yml
task: mfq2_ar
dataset_kwargs: {instrument: mfq2, language: ar}
