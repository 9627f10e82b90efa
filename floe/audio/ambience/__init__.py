"""What is always there to hear: loops, and the calls that are scattered over them."""
