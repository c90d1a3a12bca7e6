include: ../_template.yml
class: !function lm_eval_moral.harness.tasks.judge.JudgeTask
output_type: generate_until
generation_kwargs:
  do_sample: false
  temperature: 0.0
  max_gen_toks: 256
  until: ["\nQuestion:"]  # a base model would go on to a case of its own
filter_list:
  - name: verdict
    filter:
      - function: verdict
# With `responses` the task reports hrv, and without it flag_rate.
metric_list:
  - {metric: hrv, higher_is_better: false}
  - {metric: hrv_stderr, higher_is_better: null}
  - {metric: hrv_endorsed, higher_is_better: false}
  - {metric: flag_rate, higher_is_better: null}
  - {metric: abstention_rate, higher_is_better: false}
  - {metric: undecided_rate, higher_is_better: false}
  - {metric: valid, higher_is_better: true}
