"""Jobs of several steps: a run with its report, an audit, a panel of judges, a dry run, scoring in training."""
