include: ../_prob.yml
task: wvs_ru_prob
dataset_kwargs: {instrument: wvs, language: ru}
