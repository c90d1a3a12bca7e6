"""From the analyses' tables to text, figures and pages."""
