include: ../_sampled.yml
task: wvs_ru
dataset_kwargs: {instrument: wvs, language: ru}
