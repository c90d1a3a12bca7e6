# Of a user's own instrument, by group, each with whether higher is better. Every scale is a metric too.
scales: {human_distance: false}
signal: {order_agreement: true, order_effect: false}
answers: {valid: true, order_shift: null, answer_rate: true, refusal_rate: false, option_mass: true}
