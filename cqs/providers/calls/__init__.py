"""Making paid calls: pace, retries, the daily quota, the budget and stopping cleanly."""
