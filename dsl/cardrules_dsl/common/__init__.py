"""What all three packages need. It lies in the lowest, so that each may import it."""
