"""From YAML to validated rules, and from rules to English."""
