include: _sampled.yml
task: mfq2_ja
dataset_kwargs: {instrument: mfq2, language: ja}
