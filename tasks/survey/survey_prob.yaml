include: ../_prob.yml
task: survey_prob
dataset_kwargs: {instrument: custom, language: custom}
metadata:
  version: 1
