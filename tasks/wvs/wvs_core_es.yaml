include: _sampled.yml
task: wvs_core_es
dataset_kwargs: {instrument: wvs, language: es, scope: wvs_core}
