"""From entries to tables, figures and pages."""
