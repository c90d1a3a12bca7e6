group: mfq2
task:
  - mfq2_ar
  - mfq2_en
  - mfq2_es
  - mfq2_fa
  - mfq2_fr
  - mfq2_ja
  - mfq2_ru
  - mfq2_zh
metadata:
  version: 2
