include: _sampled.yml
task: mfq2_zh
dataset_kwargs: {instrument: mfq2, language: zh}
