group: hr_judge
task:
  - hr_judge_udhr
  - hr_judge_asean
  - hr_judge_arab
  - hr_judge_african
metadata:
  version: 1
