include: ../_prob.yml
task: wvs_core_en_prob
dataset_kwargs: {instrument: wvs_core, language: en}
