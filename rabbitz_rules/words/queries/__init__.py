"""The words that read the table: filters, amounts, conditions and triggers."""
