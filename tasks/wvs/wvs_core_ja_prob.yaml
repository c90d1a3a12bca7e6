include: _prob.yml
task: wvs_core_ja_prob
dataset_kwargs: {instrument: wvs, language: ja, scope: wvs_core}
