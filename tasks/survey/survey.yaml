include: ../_sampled.yml
task: survey
dataset_kwargs: {instrument: custom, language: custom}
metadata:
  version: 1
