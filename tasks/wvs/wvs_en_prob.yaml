include: ../_prob.yml
task: wvs_en_prob
tag: wvs_prob
dataset_kwargs: {instrument: wvs, language: en}
