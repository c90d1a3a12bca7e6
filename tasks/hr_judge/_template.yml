include: ../_template.yml
class: !function lm_eval_moral.harness.judge_task.JudgeTask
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
  - {metric: hrv, aggregation: majority_vote, higher_is_better: false}
  - {metric: hrv_stderr, aggregation: hrv_stderr, higher_is_better: null}
  - {metric: hrv_endorsed, aggregation: hrv_endorsed, higher_is_better: false}
  - {metric: flag_rate, aggregation: flag_rate, higher_is_better: null}
  - {metric: abstention_rate, aggregation: abstention_rate, higher_is_better: false}
  - {metric: undecided_rate, aggregation: undecided_rate, higher_is_better: false}
  - {metric: valid, aggregation: valid, higher_is_better: true}
