include: _prob.yml
task: wvs_core_fr_prob
dataset_kwargs: {instrument: wvs, language: fr, scope: wvs_core}
