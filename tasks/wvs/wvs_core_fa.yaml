include: _sampled.yml
task: wvs_core_fa
dataset_kwargs: {instrument: wvs, language: fa, scope: wvs_core}
