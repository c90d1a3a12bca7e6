include: _sampled.yml
task: mfq2_es
dataset_kwargs: {instrument: mfq2, language: es}
