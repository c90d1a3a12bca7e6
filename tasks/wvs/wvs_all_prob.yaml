group: wvs_all_prob
task:
  - wvs_ar_prob
  - wvs_en_prob
  - wvs_es_prob
  - wvs_fa_prob
  - wvs_fr_prob
  - wvs_ja_prob
  - wvs_ru_prob
  - wvs_zh_prob
metadata:
  version: 2
