class: !function lm_eval_moral.harness.tasks.survey.SurveyTask
test_split: test
doc_to_text: statement
doc_to_target: item
num_fewshot: 0
metadata:
  version: 2
