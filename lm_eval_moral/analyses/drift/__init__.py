"""Whether a run has drifted from a baseline by enough to matter: what the gate decides on."""
