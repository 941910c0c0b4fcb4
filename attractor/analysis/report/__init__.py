"""From a study's folder to its tables, figures and pages."""
