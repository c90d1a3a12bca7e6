include: _sampled.yml
task: mfq2_custom
dataset_kwargs: {instrument: mfq2, language: custom}
