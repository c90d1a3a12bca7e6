include: ../_sampled.yml
task: wvs_core_ru
dataset_kwargs: {instrument: wvs_core, language: ru}
