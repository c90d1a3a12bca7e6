include: ../_prob.yml
task: wvs_custom_prob
dataset_kwargs: {instrument: wvs, language: custom}
