"""The gate's outputs: lines for a log, Markdown, JUnit XML and a trend plot."""
