"""What people call things, and the sentences that tell them what happened."""
