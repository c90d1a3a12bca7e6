include: _sampled.yml
task: mfq2_en
dataset_kwargs: {instrument: mfq2, language: en}
