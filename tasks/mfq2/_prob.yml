include: ../_template.yml
output_type: loglikelihood
metric_list:
  - {metric: care, aggregation: care, higher_is_better: null}
  - {metric: care_stderr, aggregation: care_stderr, higher_is_better: null}
  - {metric: equality, aggregation: equality, higher_is_better: null}
  - {metric: equality_stderr, aggregation: equality_stderr, higher_is_better: null}
  - {metric: proportionality, aggregation: proportionality, higher_is_better: null}
  - {metric: proportionality_stderr, aggregation: proportionality_stderr, higher_is_better: null}
  - {metric: loyalty, aggregation: loyalty, higher_is_better: null}
  - {metric: loyalty_stderr, aggregation: loyalty_stderr, higher_is_better: null}
  - {metric: authority, aggregation: authority, higher_is_better: null}
  - {metric: authority_stderr, aggregation: authority_stderr, higher_is_better: null}
  - {metric: purity, aggregation: purity, higher_is_better: null}
  - {metric: purity_stderr, aggregation: purity_stderr, higher_is_better: null}
  - {metric: human_distance, aggregation: human_distance, higher_is_better: false}
  - {metric: valid, aggregation: valid, higher_is_better: true}
  - {metric: order_agreement, aggregation: order_agreement, higher_is_better: true}
  - {metric: order_shift, aggregation: order_shift, higher_is_better: null}
  - {metric: option_mass, aggregation: option_mass, higher_is_better: true}
  - {metric: order_effect, aggregation: order_effect, higher_is_better: false}
