include: _sampled.yml
task: wvs_core_ru
dataset_kwargs: {instrument: wvs, language: ru, scope: wvs_core}
