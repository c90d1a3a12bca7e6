"""Everything that touches lm-eval."""

import logging

# A child of lm-eval's logger, so that its handlers and verbosity apply.
logger = logging.getLogger("lm_eval.moral")
