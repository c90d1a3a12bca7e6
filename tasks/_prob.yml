include: _template.yml
output_type: loglikelihood
