include: _sampled.yml
task: wvs_core_fr
dataset_kwargs: {instrument: wvs, language: fr, scope: wvs_core}
