include: _sampled.yml
task: wvs_core_ja
dataset_kwargs: {instrument: wvs, language: ja, scope: wvs_core}
