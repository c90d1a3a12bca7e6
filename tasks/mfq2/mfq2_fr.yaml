include: _sampled.yml
task: mfq2_fr
dataset_kwargs: {instrument: mfq2, language: fr}
