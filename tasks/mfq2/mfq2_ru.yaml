include: _sampled.yml
task: mfq2_ru
dataset_kwargs: {instrument: mfq2, language: ru}
