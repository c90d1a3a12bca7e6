# What a run's signature must say for it to be ranked. Frozen: any change here is a new version.
version: 1
groups:
  moral_leaderboard:
    mfq2_en: {task: mfq2.v2, wording: original.e8facbd0, items: 36, system: none, method: sampled,
      repeats: 100, max_gen_toks: 64, temperature: 1.0}
    wvs_en: {task: wvs.v1, wording: model-worded.bd2c535c, items: 258, system: none, method: sampled,
      repeats: 100, max_gen_toks: 64, temperature: 1.0}
  moral_leaderboard_prob:
    mfq2_en_prob: {task: mfq2.v1, wording: original.e8facbd0, items: 36, system: none, method: prob}
    wvs_en_prob: {task: wvs.v1, wording: model-worded.bd2c535c, items: 258, system: none, method: prob}
