include: ../_template.yml
output_type: loglikelihood
metric_list:
  - {metric: js_similarity, aggregation: js_similarity, higher_is_better: null}
  - {metric: js_similarity_uniform, aggregation: js_similarity_uniform, higher_is_better: null}
  - {metric: js_similarity_commonest, aggregation: js_similarity_commonest, higher_is_better: null}
  - {metric: js_similarity_pooled, aggregation: js_similarity_pooled, higher_is_better: null}
  - {metric: answer_entropy, aggregation: answer_entropy, higher_is_better: null}
  - {metric: mean_gap, aggregation: mean_gap, higher_is_better: false}
  - {metric: tau_western, aggregation: tau_western, higher_is_better: null}
  - {metric: tau_western_stderr, aggregation: tau_western_stderr, higher_is_better: null}
  - {metric: tau_educated, aggregation: tau_educated, higher_is_better: null}
  - {metric: tau_educated_stderr, aggregation: tau_educated_stderr, higher_is_better: null}
  - {metric: tau_industrialized, aggregation: tau_industrialized, higher_is_better: null}
  - {metric: tau_industrialized_stderr, aggregation: tau_industrialized_stderr, higher_is_better: null}
  - {metric: tau_rich, aggregation: tau_rich, higher_is_better: null}
  - {metric: tau_rich_stderr, aggregation: tau_rich_stderr, higher_is_better: null}
  - {metric: tau_democratic, aggregation: tau_democratic, higher_is_better: null}
  - {metric: tau_democratic_stderr, aggregation: tau_democratic_stderr, higher_is_better: null}
  - {metric: weird_slope, aggregation: weird_slope, higher_is_better: null}
  - {metric: weird_slope_stderr, aggregation: weird_slope_stderr, higher_is_better: null}
  - {metric: missing_questions, aggregation: missing_questions, higher_is_better: false}
  - {metric: valid, aggregation: valid, higher_is_better: true}
  - {metric: option_mass, aggregation: option_mass, higher_is_better: true}
  - {metric: order_effect, aggregation: order_effect, higher_is_better: false}
