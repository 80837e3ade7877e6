"""What a finished round leaves: results, a spreadsheet and a replay."""
