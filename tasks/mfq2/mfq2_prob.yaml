group: mfq2_prob
task:
  - mfq2_ar_prob
  - mfq2_en_prob
  - mfq2_es_prob
  - mfq2_fa_prob
  - mfq2_fr_prob
  - mfq2_ja_prob
  - mfq2_ru_prob
  - mfq2_zh_prob
metadata:
  version: 2
