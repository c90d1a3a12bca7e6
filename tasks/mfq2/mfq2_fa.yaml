include: _sampled.yml
task: mfq2_fa
dataset_kwargs: {instrument: mfq2, language: fa}
