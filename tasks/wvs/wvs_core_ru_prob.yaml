include: ../_prob.yml
task: wvs_core_ru_prob
dataset_kwargs: {instrument: wvs_core, language: ru}
