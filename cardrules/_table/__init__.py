"""What every table shares: a sitting, and what a seat is shown of it."""
