group: wvs_all
task:
  - wvs_ar
  - wvs_en
  - wvs_es
  - wvs_fa
  - wvs_fr
  - wvs_ja
  - wvs_ru
  - wvs_zh
metadata:
  version: 2
